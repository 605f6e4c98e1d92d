package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.games.Wording;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A board drawn in text, with what Fivefold or RenLib print under it. */
final class TextDiagram {
    private static final Messages TEXT = MoveTextFormat.TEXT;
    private static final int MOST_LINES = 2 * Position.MAX_SIZE + 2;
    private static final int FEWEST_ROWS = 3;
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    private static final Pattern NUMBERS = Pattern.compile("[01](?:[\\s|]++\\d\\d?+){4,30}+[\\s|]*+");
    private static final Pattern GAPS = Pattern.compile("[\\s|│]");
    private static final Pattern FRAME = Pattern.compile("[-+=_─━═┌┐└┘╔╗╚╝┏┓┗┛\\s]{5,}+");
    private static final Pattern RENLIB_RULER = Pattern.compile("-++ text board -++");

    /** The last line that {@code fivefold show} prints: the rule and the board, the last move, and the state. */
    private static final Pattern STATE =
            Pattern.compile("([^\\d·]{1,20}) (\\d\\d?)×\\2[^·]*+·(?:[^·]*?[ ,]([a-z]\\d\\d?) ·)?.*");

    private final List<TextLine> used = new ArrayList<>();
    private final List<DiagramRow> rows = new ArrayList<>();
    private Map<String, Side> legend;
    private int firstColumn = -1;
    private @Nullable Rule rule;
    private @Nullable Side turn;
    private String lastMove = "";

    private TextDiagram(Map<String, Side> legend) {
        this.legend = legend;
    }

    /**
     * The diagram that begins with this line; null if none does.
     *
     * @param legend the one above it, if there is one
     */
    static Passage.@Nullable Given at(TextLine first, TextLines lines, Map<String, Side> legend)
            throws IOException, RecordException {
        TextDiagram diagram = new TextDiagram(legend);
        if (!diagram.take(first)) {
            return null;
        }
        for (TextLine next = lines.peek();
                next != null && !diagram.endsBefore(next) && diagram.take(next);
                next = lines.peek()) {
            lines.next();
        }
        if (!diagram.hasRowsEnough()) {
            lines.putBack(diagram.used.subList(1, diagram.used.size()));
            return null;
        }
        for (TextLine next = lines.peek(); next != null && diagram.takeCaption(next); next = lines.peek()) {
            lines.next();
        }
        try {
            DiagramGrid grid = DiagramGrid.of(diagram.rows, diagram.firstColumn);
            List<String> warnings = new ArrayList<>();
            if (!grid.rowsDescend()) {
                warnings.add(TEXT.get("diagram.fromTop", first.place()));
            }
            if (grid.size() > 0 && grid.size() < Position.DEFAULT_SIZE && diagram.rule == null) {
                warnings.add(TEXT.get("diagram.small", first.place(), grid.size()));
            }
            return new Passage.Given(first, "", () -> diagram.setUp(grid), true, warnings);
        } catch (GameException noBoard) {
            return new Passage.Given(
                    first,
                    "",
                    () -> {
                        throw noBoard;
                    },
                    true,
                    List.of());
        }
    }

    /** A blank line ends a diagram that is as high as it is wide, and so do the letters under it. */
    private boolean endsBefore(TextLine next) {
        if (used.size() >= MOST_LINES || (!rows.isEmpty() && isColumnLabels(used.get(used.size() - 1)))) {
            return true;
        }
        boolean doubleSpaced = used.size() < 2 || used.get(1).afterBlank();
        return next.afterBlank()
                && !rows.isEmpty()
                && (!doubleSpaced || rows.size() >= rows.get(0).signs().size());
    }

    private boolean take(TextLine line) {
        DiagramRow row = DiagramRow.of(line);
        if (isColumnLabels(line)) {
            char first = lettersOf(line).charAt(0);
            firstColumn = Character.isLetter(first) ? first - 'a' : firstColumn;
        } else if (row != null) {
            rows.add(row);
        } else if (!FRAME.matcher(line.plain()).matches()) {
            return false;
        }
        used.add(line);
        return true;
    }

    /** Dashes alone are more likely lines under a title. */
    private boolean hasRowsEnough() {
        return (rows.size() >= FEWEST_ROWS && rows.stream().anyMatch(row -> !row.isRuling()))
                || (rows.size() >= Position.MIN_SIZE
                        && rows.size() == rows.get(0).signs().size());
    }

    private static boolean isColumnLabels(TextLine line) {
        String letters = lettersOf(line);
        return letters.length() >= Position.MIN_SIZE
                && (ALPHABET.contains(letters)
                        || ALPHABET.replace("i", "").contains(letters)
                        || NUMBERS.matcher(line.plain()).matches());
    }

    private static String lettersOf(TextLine line) {
        return line.plain().length() > DiagramRow.LONGEST
                ? ""
                : GAPS.matcher(line.plain()).replaceAll("");
    }

    private boolean takeCaption(TextLine line) {
        Matcher state = STATE.matcher(line.plain());
        if (legend.isEmpty() && !Legend.in(line).isEmpty()) {
            legend = Legend.in(line);
        } else if (rule == null && state.matches() && Wording.ruleOf(state.group(1)) != null) {
            rule = Wording.ruleOf(state.group(1));
            turn = Sides.turnIn(line.plain());
            lastMove = state.group(3) == null ? "" : state.group(3);
        } else {
            return RENLIB_RULER.matcher(line.plain()).matches()
                    || (!legend.isEmpty() && Legend.in(line).equals(legend));
        }
        return true;
    }

    private SetUp setUp(DiagramGrid grid) {
        Map<Side, List<Point>> stones = new EnumMap<>(Side.class);
        Map<Side, String> signs = new EnumMap<>(Side.class);
        SortedMap<Integer, Move> numbered = new TreeMap<>();
        grid.signs().forEach((point, sign) -> {
            Side side = sideOf(sign, grid.signs().values());
            if (side != null) {
                stones.computeIfAbsent(side, none -> new ArrayList<>()).add(point);
                if (!signs.computeIfAbsent(side, first -> sign).equals(sign)) {
                    throw new GameException(TEXT.get("diagram.twoSigns", signs.get(side), sign));
                }
            } else if (DiagramRow.numberOf(sign) > 0) {
                if (numbered.put(DiagramRow.numberOf(sign), point) != null) {
                    throw new GameException(TEXT.get("diagram.numbers"));
                }
            } else if (!DiagramRow.isFree(sign) && !DiagramRow.EITHER.contains(sign)) {
                throw new GameException(TEXT.get("diagram.unknownSign", sign, point));
            }
        });
        if (!numbered.isEmpty() && numbered.lastKey() - numbered.firstKey() + 1 != numbered.size()) {
            throw new GameException(TEXT.get("diagram.numbers"));
        }
        return withLastMove(new SetUp(
                grid.size(),
                stones.getOrDefault(Side.BLACK, List.of()),
                stones.getOrDefault(Side.WHITE, List.of()),
                turn,
                List.copyOf(numbered.values()),
                rule));
    }

    /** A finished game's state names no turn. A foul that ended it is played, as stones alone do not show one. */
    private SetUp withLastMove(SetUp setUp) {
        Point last = setUp.black().stream()
                .filter(point -> point.toString().equals(lastMove))
                .findFirst()
                .orElse(null);
        if (turn != null || lastMove.isEmpty() || rule == null || setUp.size() == 0) {
            return setUp;
        }
        if (last == null) {
            return setUp.withTurn(Side.BLACK);
        }
        List<Point> before =
                setUp.black().stream().filter(point -> !point.equals(last)).toList();
        return Position.setUp(rule, setUp.size(), before, setUp.white(), Side.BLACK)
                                .foulAt(last)
                        == null
                ? setUp.withTurn(Side.WHITE)
                : new SetUp(setUp.size(), before, setUp.white(), Side.BLACK, List.of(last), rule);
    }

    private @Nullable Side sideOf(String sign, Collection<String> all) {
        if (legend.containsKey(sign)) {
            return legend.get(sign);
        }
        return switch (sign) {
            case "*" -> anyOf(DiagramRow.WHITE, all) && !anyOf(DiagramRow.BLACK, all) ? Side.BLACK : null;
            case "□", "0" ->
                !anyOf(DiagramRow.WHITE, all)
                                && 2 * all.stream().filter(sign::equals).count() < all.size()
                        ? Side.WHITE
                        : null;
            default ->
                DiagramRow.BLACK.contains(sign) ? Side.BLACK : DiagramRow.WHITE.contains(sign) ? Side.WHITE : null;
        };
    }

    private static boolean anyOf(String signs, Collection<String> all) {
        return all.stream().anyMatch(signs::contains);
    }
}
