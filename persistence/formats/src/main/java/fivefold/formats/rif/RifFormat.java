package fivefold.formats.rif;

import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** RenjuNet's database of tournament games, in XML. */
@Component(service = RecordFormat.class)
public final class RifFormat extends TextFormat {
    static final Messages TEXT = Messages.of(RifFormat.class);

    private static final Pattern ROOT = Pattern.compile("<(?:!doctype\\s++)?database[\\s>/\\[]");
    private static final Pattern COMMENT = Pattern.compile("<!--.*?(?:-->|$)");
    private static final Pattern ELEMENT = Pattern.compile("<[a-z]");

    public RifFormat() {
        this(null);
    }

    private RifFormat(@Nullable Charset encoding) {
        super("rif", TEXT, "rif", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new RifFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.afterTitle(
                TextLines.ofHead(head), line -> line.plain().startsWith("<"));
        if (lines.isEmpty()) {
            return Match.NO;
        }
        String text = lines.stream().map(TextLine::plain).collect(Collectors.joining(" "));
        String markup = COMMENT.matcher(text).replaceAll("");
        if (ROOT.matcher(markup).find()) {
            return Match.CERTAIN;
        }
        // The terms of use come first, in a comment that may be longer than the head.
        return !markup.equals(text) && !ELEMENT.matcher(markup).find() ? Match.POSSIBLE : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        new RifReader(games).read(text);
    }
}
