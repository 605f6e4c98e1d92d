package fivefold.formats.rnj;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** A game on 15×15 with a line for each pair of moves. A move is its row and its column, from 0 at the top left. */
@Component(service = RecordFormat.class)
public final class RnjFormat extends TextFormat {
    private static final Messages TEXT = Messages.of(RnjFormat.class);
    private static final Position BOARD = Position.empty(Rule.RENJU, 15);
    private static final Pattern MOVES =
            Pattern.compile("(-?\\d\\d?)\\s++(-?\\d\\d?)(?:\\s++(-?\\d\\d?)\\s++(-?\\d\\d?))?");

    public RnjFormat() {
        this(null);
    }

    private RnjFormat(@Nullable Charset encoding) {
        super("rnj", TEXT, "rnj", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new RnjFormat(other);
    }

    /** Without the extension, only a game that begins at the centre is told from other tables of numbers. */
    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.afterTitle(TextLines.ofHead(head), RnjFormat::isMoves);
        if (lines.isEmpty()) {
            return Match.NO;
        }
        boolean telling = lines.size() > 1
                && lines.get(0).plain().matches("7 7 \\d \\d")
                && lines.stream().allMatch(RnjFormat::isMoves);
        return telling ? Match.POSSIBLE : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        GameDraft game = games.begin(BOARD, () -> TextLine.place(1));
        game.rule(Rule.RENJU);
        game.title(TextLines.title(lines.before(RnjFormat::isMoves)));
        boolean ended = false;
        for (TextLine line = lines.next(); line != null; line = lines.next()) {
            Matcher numbers = MOVES.matcher(line.plain());
            if (!numbers.matches() || (ended && !line.plain().startsWith("-"))) {
                games.sink()
                        .damaged(
                                line.fault(TEXT.get(ended ? "afterEnd" : "unreadable", Messages.excerpt(line.text()))));
                break;
            }
            ended = ended
                    || !play(numbers.group(1), numbers.group(2), game)
                    || !play(numbers.group(3), numbers.group(4), game);
        }
        game.finish();
    }

    private static boolean isMoves(TextLine line) {
        return MOVES.matcher(line.plain()).matches();
    }

    /** False at the end of the game, where a move is missing or negative. */
    private static boolean play(@Nullable String row, @Nullable String column, GameDraft game) throws RecordException {
        if (row == null || column == null || row.startsWith("-") || column.startsWith("-")) {
            return false;
        }
        game.playFromTop(Integer.parseInt(column), Integer.parseInt(row), row + " " + column);
        return true;
    }
}
