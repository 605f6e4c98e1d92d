package fivefold.formats.gomocup;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Point;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Gomocup's lists of openings: one a line, each stone as its offsets from the centre. */
@Component(service = RecordFormat.class)
public final class OpeningsFormat extends TextFormat {
    private static final int SIZE = 20;
    private static final Pattern NUMBERS = Pattern.compile("[-+]?\\d++\\s*+,[-+\\d,\\s]*+");
    private static final Pattern PAIR =
            Pattern.compile("\\G([-+]?\\d{1,9})\\s*+,\\s*+([-+]?\\d{1,9})(?:\\s*+,\\s*+|\\s++|$)");
    private static final Pattern TIDY = Pattern.compile("\\d,\\d, \\d,\\d");

    public OpeningsFormat() {
        this(null);
    }

    private OpeningsFormat(@Nullable Charset encoding) {
        super("openings", PsqFormat.TEXT, "txt", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new OpeningsFormat(other);
    }

    /** Unlike most tables of small numbers, openings have stones on both sides of the centre, and none twice. */
    @Override
    public Match recognize(byte[] head) {
        List<TextLine> all = TextLines.ofHead(head);
        List<TextLine> lines = TextLines.afterTitle(all, OpeningsFormat::isNumbers);
        List<TextLine> openings =
                lines.stream().filter(OpeningsFormat::couldBeOpening).toList();
        boolean offsets = openings.stream()
                .anyMatch(line -> line.plain().contains("-")
                        || line.plain().startsWith("0,0")
                        || TIDY.matcher(line.plain()).lookingAt());
        boolean severalStones = openings.stream().anyMatch(line -> pairsOf(line).size() > 1);
        // Games that begin at the centre of 15×15, or that say where they count from, are not offsets.
        boolean fromCorner = all.stream().anyMatch(line -> line.plain().startsWith("origin"))
                || openings.stream().allMatch(line -> line.plain().matches("(?:7, ?7|8, ?8)\\D[^-]*+"));
        if (!offsets
                || fromCorner
                || !severalStones
                || 2 * openings.size() < lines.size()
                || all.stream().anyMatch(PsqHeader::opens)) {
            return Match.NO;
        }
        return openings.size() >= lines.size() - 1 ? Match.CERTAIN : Match.POSSIBLE;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        games.sink().warn(PsqFormat.TEXT.get("openings.board", SIZE));
        games.readEach(lines, OpeningsFormat::beginsWithNumber, (line, title) -> readOpening(line, title, games));
    }

    private static void readOpening(TextLine line, String title, GameDrafts games) throws RecordException {
        GameDraft game = games.begin(SIZE, line::place);
        game.title(title);
        int end = 0;
        for (MatchResult pair : pairsOf(line)) {
            game.playFromTop(placed(pair, 1), placed(pair, 2), pair.group(1) + "," + pair.group(2));
            end = pair.end();
        }
        String rest = line.text().substring(end);
        if (!rest.replace(',', ' ').isBlank()) {
            games.sink().damaged(line.fault(PsqFormat.TEXT.get("openings.unreadable", Messages.excerpt(rest))));
        }
        if (end > 0) {
            game.finish();
        }
    }

    private static boolean isNumbers(TextLine line) {
        return NUMBERS.matcher(line.plain()).matches();
    }

    /** Such a line is an opening, if a damaged one, and no title. */
    private static boolean beginsWithNumber(TextLine line) {
        return NUMBERS.matcher(line.plain()).lookingAt() || line.plain().matches("-|[-+]?\\d{1,2}");
    }

    private static boolean couldBeOpening(TextLine line) {
        List<MatchResult> pairs = pairsOf(line);
        long stones = pairs.stream()
                .filter(pair ->
                        IntStream.of(1, 2).allMatch(axis -> placed(pair, axis) >= 0 && placed(pair, axis) < SIZE))
                .map(pair -> Point.of(placed(pair, 1), placed(pair, 2)))
                .distinct()
                .count();
        return stones > 0
                && stones == pairs.size()
                && pairs.get(pairs.size() - 1).end() == line.plain().length();
    }

    private static List<MatchResult> pairsOf(TextLine line) {
        return PAIR.matcher(line.plain()).results().toList();
    }

    private static int placed(MatchResult pair, int axis) {
        return SIZE / 2 + Integer.parseInt(pair.group(axis));
    }
}
