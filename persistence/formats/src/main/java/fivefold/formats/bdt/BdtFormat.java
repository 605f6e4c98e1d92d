package fivefold.formats.bdt;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.RecordSink;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Renju games, one a line: {@code event,round=[black,white,result,moves,fifth,swap,comment]}. */
@Component(service = RecordFormat.class)
public final class BdtFormat extends TextFormat {
    private static final Messages TEXT = Messages.of(BdtFormat.class);
    private static final Position BOARD = Position.empty(Rule.RENJU, 15);
    private static final String OPENING = "=[";
    private static final int HEX = 16;
    private static final int SWAP_AFTER = 3;

    /** From the opening bracket on. All after the moves may be missing, in a line that is cut off. */
    private static final Pattern FIELDS = Pattern.compile(
            "=\\[([^,]*+),([^,]*+),([^,]*+),([^,\\]]*+)(?:,([^,\\]]*+))?(?:,([^,\\]]*+))?(?:,(.*?))?(\\][,;]*+)?",
            Pattern.DOTALL);

    private static final Pattern TELLING =
            Pattern.compile("=\\[[^,]*+,[^,]*+, *+[-+=?]? *+, *+(?:88|[0-9a-f]{6})[0-9a-f]*+ *+(?:,|$)");
    private static final Pattern FIFTH = Pattern.compile("([a-hj-p])(1[0-5]|[1-9])");
    private static final Map<String, Result> RESULTS = Map.of("+", Result.BLACK, "-", Result.WHITE, "=", Result.DRAW);
    private static final Set<String> UNKNOWN = Set.of("", "?", "??", "-", "--");

    public BdtFormat() {
        this(null);
    }

    private BdtFormat(@Nullable Charset encoding) {
        super("bdt", TEXT, "bdt", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new BdtFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        List<TextLine> lines = TextLines.afterTitle(TextLines.ofHead(head), BdtFormat::isGame);
        if (lines.isEmpty()) {
            return Match.NO;
        }
        boolean telling =
                lines.stream().anyMatch(line -> TELLING.matcher(line.plain()).find());
        return telling ? Match.CERTAIN : Match.IF_NAMED;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        TextLines lines = new TextLines(text);
        String title = TextLines.title(lines.before(BdtFormat::isGame));
        for (TextLine line = lines.next(); line != null; line = lines.next()) {
            Matcher fields = FIELDS.matcher(line.plain());
            if (isGame(line)
                    && fields.region(line.plain().indexOf(OPENING), line.plain().length())
                            .matches()) {
                GameDraft game = games.begin(BOARD, line::place);
                game.rule(Rule.RENJU);
                game.title(title);
                title = "";
                readMoves(line, fields, game, games.sink());
                describe(line, fields, game, games);
                game.finish();
            } else {
                games.sink().damaged(line.fault(TEXT.get("bdt.unreadable", Messages.excerpt(line.text()))));
            }
        }
    }

    private static boolean isGame(TextLine line) {
        return line.plain().contains(OPENING);
    }

    private static void readMoves(TextLine line, MatchResult fields, GameDraft game, RecordSink sink)
            throws RecordException {
        String digits = fields.group(4).strip();
        for (int i = 0; i < digits.length(); i += 2) {
            int column = Character.digit(digits.charAt(i), HEX);
            int row = i + 1 < digits.length() ? Character.digit(digits.charAt(i + 1), HEX) : -1;
            if (column < 0 || row < 0 || (column == 0) != (row == 0)) {
                sink.damaged(line.fault(TEXT.get("bdt.badMove", Messages.excerpt(digits.substring(i)))));
                return;
            }
            game.play(column == 0 ? Move.PASS : Point.of(column - 1, row - 1));
        }
        if (fields.group(8) == null) {
            sink.damaged(line.fault(TEXT.get("bdt.cutOff")));
        }
    }

    private static void describe(TextLine line, MatchResult fields, GameDraft game, GameDrafts games) {
        IntFunction<String> field = group -> fields.group(group) == null ? "" : line.written(fields, group);
        String occasion = line.text().substring(0, fields.start());
        int comma = occasion.lastIndexOf(',');
        String round = occasion.substring(comma + 1).strip();
        boolean split = comma >= 0 && round.matches("\\d{0,3}");
        game.tag(
                GameInfo.Tag.EVENT,
                (split ? occasion.substring(0, comma) : occasion)
                        .replaceFirst("^,", "")
                        .strip());
        game.tag(GameInfo.Tag.ROUND, split ? round : "");
        game.tag(GameInfo.Tag.BLACK, field.apply(1));
        game.tag(GameInfo.Tag.WHITE, field.apply(2));
        game.result(RESULTS.get(fields.group(3).strip()));
        if (!RESULTS.containsKey(fields.group(3).strip()) && !UNKNOWN.contains(field.apply(3))) {
            games.remark(TEXT, "bdt.unknownResult", line::place);
        }
        List<Point> rejected = rejected(field.apply(5));
        boolean swapped = field.apply(6).equalsIgnoreCase("r");
        game.opening("", swapped ? List.of(SWAP_AFTER) : List.of(), rejected);
        game.keep("bdt:fifth", !rejected.isEmpty() || UNKNOWN.contains(field.apply(5)) ? "" : field.apply(5));
        game.keep("bdt:swap", swapped || UNKNOWN.contains(field.apply(6)) ? "" : field.apply(6));
        game.introduce(field.apply(7));
    }

    /** The fifth move that was not chosen, whose columns skip the letter i. */
    private static List<Point> rejected(String text) {
        Matcher fifth = FIFTH.matcher(text.toLowerCase(Locale.ROOT));
        if (!fifth.matches()) {
            return List.of();
        }
        char letter = fifth.group(1).charAt(0);
        return List.of(Point.of(letter - 'a' - (letter > 'i' ? 1 : 0), Integer.parseInt(fifth.group(2)) - 1));
    }
}
