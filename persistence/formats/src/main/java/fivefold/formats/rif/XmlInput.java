package fivefold.formats.rif;

import fivefold.formats.games.TextLine;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import javax.xml.stream.Location;
import org.jspecify.annotations.Nullable;

/**
 * The text on its way to the XML parser, which holds a whole attribute, comment or declaration in memory before it says
 * a word. What must never reach it is refused here, as the cause of an {@link IOException}.
 */
final class XmlInput extends Reader {
    /** Room for a text at the limit, for its markup, and for what the parser reads ahead. */
    private static final int LONGEST_PIECE = 2 * Limits.COMMENT_BYTES;

    private static final String DOCTYPE = "<!DOCTYPE";

    private final PushbackReader in;
    private final String preface;
    private final long linesBefore;
    private int sinceProgress;
    private int doctypeMatched;
    private boolean exhausted;

    XmlInput(Reader text) throws IOException, RecordException {
        in = new PushbackReader(text);
        StringBuilder before = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (next == '<') {
                in.unread(next);
                break;
            }
            if (before.append((char) next).length() > Limits.COMMENT_BYTES) {
                throw Refusals.textTooLong(TextLine.place(1));
            }
        }
        preface = before.toString();
        linesBefore = preface.chars().filter(character -> character == '\n').count();
    }

    String preface() {
        return preface;
    }

    boolean isExhausted() {
        return exhausted;
    }

    /** Says that the parser has handed something over. */
    void progressed() {
        sinceProgress = 0;
    }

    /** The line of the file at one of the parser's places. */
    long lineOf(@Nullable Location place) {
        return linesBefore + (place == null ? 1 : Math.max(place.getLineNumber(), 1));
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        int count = in.read(target, offset, length);
        exhausted = count < 0;
        sinceProgress += Math.max(count, 0);
        if (sinceProgress > LONGEST_PIECE) {
            throw new IOException(Refusals.textTooLong(""));
        }
        for (int i = offset; i < offset + count; i++) {
            doctypeMatched =
                    target[i] == DOCTYPE.charAt(doctypeMatched) ? doctypeMatched + 1 : target[i] == '<' ? 1 : 0;
            if (doctypeMatched == DOCTYPE.length()) {
                throw new IOException(new RecordException(RifFormat.TEXT.get("doctype")));
            }
        }
        return count;
    }

    /** The text is the caller's to close. */
    @Override
    public void close() {}
}
