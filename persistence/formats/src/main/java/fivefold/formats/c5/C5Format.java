package fivefold.formats.c5;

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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Games such as {@code {[C5][Black][White][result][time and place][event];B(H,8);W(H,9)}}. */
@Component(service = RecordFormat.class)
public final class C5Format extends TextFormat {
    static final Messages TEXT = Messages.of(C5Format.class);

    /** The contests' other games have the same form, under other codes. */
    static final Pattern OPENING =
            Pattern.compile("\\s*+\\{\\s*+[\\[{]\\s*+([a-z][a-z\\d]{1,3})\\s*+[\\]}](?=\\s*+[\\[;]|$)");

    public C5Format() {
        this(null);
    }

    private C5Format(@Nullable Charset encoding) {
        super("c5", TEXT, "txt", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new C5Format(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.ofHead(head);
        return lines.stream()
                        .limit(TextLines.MOST_TITLE_LINES + 1)
                        .takeWhile(line -> opensGame(line) || !TextLines.opensOtherFormat(line))
                        .anyMatch(C5Format::opensGame)
                ? Match.CERTAIN
                : Match.NO;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        games.readEach(lines, C5Format::opensGame, (first, title) -> {
            TextLine whole = upToClosingBrace(first, lines);
            int end = new C5Game(whole, 0, games).read(title);
            while (end < whole.text().length()) {
                end = new C5Game(whole, end, games).read("");
            }
        });
    }

    private static boolean opensGame(TextLine line) {
        return OPENING.matcher(line.plain()).lookingAt();
    }

    private static TextLine upToClosingBrace(TextLine first, TextLines lines) throws IOException, RecordException {
        List<TextLine> parts = new ArrayList<>(List.of(first));
        for (TextLine next = lines.peek();
                next != null
                        && !opensGame(next)
                        && !parts.get(parts.size() - 1).plain().endsWith("}");
                next = lines.peek()) {
            parts.add(next);
            lines.next();
        }
        return parts.size() == 1 ? first : TextLine.joined(parts);
    }
}
