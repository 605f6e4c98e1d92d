package fivefold.formats.rif;

import fivefold.formats.games.TextLine;
import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Walks XML element by element. No entity is resolved, and neither nesting nor any one text can grow without end. */
final class Elements {
    private static final int DEEPEST = 32;
    private static final int LONGEST_REASON = 200;

    private final XmlInput feed;
    private final XMLStreamReader xml;
    private int depth;

    Elements(Reader text) throws IOException, RecordException, Damage {
        feed = new XmlInput(text);
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These would count each &amp; in the file, and there are no other entities.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        try {
            xml = factory.createXMLStreamReader(feed);
        } catch (XMLStreamException failure) {
            throw damage(failure);
        }
    }

    /** The text before the first tag, which XML does not allow and a title is. */
    String preface() {
        return feed.preface();
    }

    /** Enters the next child of the current element. At its end, leaves it and returns false. */
    boolean enterChild() throws IOException, RecordException, Damage {
        int event = next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
            event = next();
        }
        return event == XMLStreamConstants.START_ELEMENT;
    }

    /** Leaves the current element, and returns all the text in it. */
    String text() throws IOException, RecordException, Damage {
        StringBuilder text = new StringBuilder();
        for (int level = depth; depth >= level && text.length() <= Limits.COMMENT_BYTES; ) {
            int event = next();
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        return fitting(text.toString()).strip();
    }

    /** Leaves the current element. */
    void skip() throws IOException, RecordException, Damage {
        for (int level = depth; depth >= level; ) {
            next();
        }
    }

    /** Reads on from the end of the root, where only comments may follow. */
    void finish() throws IOException, RecordException, Damage {
        int event = next();
        while (event != XMLStreamConstants.END_DOCUMENT) {
            event = next();
        }
    }

    /** The name of the element just entered, in lower case. */
    String name() {
        return xml.getLocalName().toLowerCase(Locale.ROOT);
    }

    /** The attributes of the element just entered, by their names in lower case. */
    Map<String, String> attributes() throws RecordException {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(
                    xml.getAttributeLocalName(i).toLowerCase(Locale.ROOT),
                    fitting(xml.getAttributeValue(i)).strip());
        }
        return attributes;
    }

    long line() {
        return feed.lineOf(xml.getLocation());
    }

    private int next() throws IOException, RecordException, Damage {
        int event;
        try {
            event = xml.next();
        } catch (XMLStreamException failure) {
            throw damage(failure);
        }
        feed.progressed();
        if (event == XMLStreamConstants.START_ELEMENT && ++depth > DEEPEST) {
            throw new RecordException(TextLine.place(line()), RifFormat.TEXT.get("tooDeep", DEEPEST));
        }
        depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
        return event;
    }

    private String fitting(String text) throws RecordException {
        if (!Limits.fitsComment(text)) {
            throw Refusals.textTooLong(TextLine.place(line()));
        }
        return text;
    }

    /** The parser wraps what the text throws, which is no damage, and puts its own place before each message. */
    private Damage damage(XMLStreamException failure) throws IOException, RecordException {
        String place = TextLine.place(feed.lineOf(failure.getLocation()));
        if (failure.getNestedException() instanceof IOException cause) {
            if (cause.getCause() instanceof RecordException refusal) {
                throw refusal.in(place);
            }
            throw cause;
        }
        String reason = String.valueOf(failure.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
        String shown = reason.substring(0, Math.min(reason.length(), LONGEST_REASON));
        return new Damage(place, RifFormat.TEXT.get(feed.isExhausted() ? "cutOff" : "malformed", shown));
    }
}
