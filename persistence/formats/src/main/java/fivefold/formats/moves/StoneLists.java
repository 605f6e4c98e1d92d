package fivefold.formats.moves;

import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A position as people type it: each colour's name and then its stones, such as {@code 黑：H8、I8 白：H9}. */
final class StoneLists {
    private static final int MOST_LINES = 40;
    private static final int LONGEST_LINE = 2000;
    private static final String POINTS =
            "(?:(?:\\d{1,3}\\. ?)?+[(\\[{]?+" + Tokenizer.POINT + "(?:[\\s,;、.和/)\\]}]|and)*+)";

    /** X and O, and the words for the first and the second player, name a colour only before a colon. */
    private static final String COLOUR = Sides.NAME_OR_SIGN + "|(?:(?<![a-z])[xo]|[先后後]手)(?= ?:)";

    private static final Pattern FIRST_PLAYER = Pattern.compile("x|先手");
    private static final String NOUN =
            "(?: (?:stones?|pieces|moves|points|has)|的?(?:棋子|位置|坐标|坐標|落子|落点))?+ *+(?:\\(\\d++\\))?+";

    /** A colour, a colon or the like, and its points; these may be missing, or be left to the next line. */
    private static final Pattern LIST = Pattern.compile("[【\\[*]{0,2}+(" + COLOUR + ")" + NOUN
            + "[】\\]*\\s]*+([:=]|[-–—在有为是]|at |on )?+[*\\s]*+(?:(" + POINTS + "++)|(?:(?<=[:=] ?)(?:none|[无無-]))?$)");

    private static final Pattern ONLY_POINTS = Pattern.compile(POINTS + "++。?");
    private static final Pattern POINT = Pattern.compile(Tokenizer.POINT);
    private static final Pattern NUMBER = Pattern.compile("(?<![a-z\\d])\\d++\\.");
    private static final Pattern TURN = Pattern.compile(Sides.TURN);
    private static final Pattern LETTER = Pattern.compile("[\\p{L}\\d]");
    private static final Pattern BROKEN_POINT = Pattern.compile("[a-z]{1,2}+(?:[^a-z ]|$| [a-z]\\d)|\\d++(?![.)\\d])");
    private static final Pattern EDGES = Pattern.compile("^[\\s,;:.。，；：、-]++|[\\s,;:，；：、-]++$");

    private final List<TextLine> used = new ArrayList<>();
    private final List<Entry> entries = new ArrayList<>();
    private String label = "";
    private String fault = "";
    private @Nullable Side turn;

    /** What follows the last list on its line. */
    private @Nullable TextLine rest;

    private record Entry(Side side, boolean colon, List<String> points) {}

    private StoneLists() {}

    /**
     * The position that begins with this line; null if none does, as where the colours only name each move.
     *
     * @param amongMoves whether moves come just before
     */
    static Passage.@Nullable Given at(TextLine first, TextLines lines, boolean amongMoves)
            throws IOException, RecordException {
        List<MatchResult> lists = listsIn(first);
        if (lists.isEmpty()) {
            return null;
        }
        StoneLists found = new StoneLists();
        found.label =
                EDGES.matcher(first.text().substring(0, lists.get(0).start())).replaceAll("");
        found.turn = Sides.turnIn(first.plain());
        found.add(first, lists, lists.get(0).start());
        found.gather(lines);
        TextLine next = lines.peek();
        boolean repeated = next != null && !next.afterBlank() && found.goesOnIn(next);
        if (!found.isPosition(amongMoves || repeated)) {
            lines.putBack(found.used.subList(1, found.used.size()));
            return null;
        }
        found.finish(lines);
        return new Passage.Given(first, found.label, found::setUp, true, List.of());
    }

    private static List<MatchResult> listsIn(TextLine line) {
        return line.plain().length() > LONGEST_LINE
                ? List.of()
                : LIST.matcher(line.plain())
                        .results()
                        .filter(list -> list.group(2) != null || list.group(3) != null || list.start() == 0)
                        .toList();
    }

    /** Takes the lines that bring the other colour, or more of a list that is wrapped. */
    private void gather(TextLines lines) throws IOException, RecordException {
        for (TextLine next = lines.peek(); next != null && used.size() < MOST_LINES; next = lines.peek()) {
            List<MatchResult> lists = listsIn(next);
            Entry last = entries.get(entries.size() - 1);
            boolean wrapped = !hasBoth()
                    || last.points().isEmpty()
                    || used.get(used.size() - 1).plain().matches(".*[,、]");
            if (!hasBoth() && goesOnIn(next)) {
                add(next, lists, 0);
            } else if (wrapped
                    && rest == null
                    && !next.afterBlank()
                    && ONLY_POINTS.matcher(next.plain()).matches()) {
                used.add(next);
                last.points().addAll(pointsIn(next.plain()));
            } else {
                return;
            }
            lines.next();
        }
    }

    private boolean goesOnIn(TextLine line) {
        List<MatchResult> lists = listsIn(line);
        return !lists.isEmpty()
                && !LETTER.matcher(line.plain()).region(0, lists.get(0).start()).find();
    }

    private void add(TextLine line, List<MatchResult> lists, int from) {
        used.add(line);
        if (rest != null) {
            passOver(rest);
        }
        int end = from;
        for (MatchResult list : lists) {
            passOver(line.part(end, list.start()));
            String points = list.group(3) == null ? "" : list.group(3);
            entries.add(new Entry(
                    FIRST_PLAYER.matcher(list.group(1)).matches() ? Side.BLACK : Sides.in(list.group(1)),
                    list.group(2) != null && ":=".contains(list.group(2)),
                    pointsIn(points)));
            end = list.end();
        }
        TextLine after = line.part(end, line.text().length());
        rest = LETTER.matcher(after.plain()).find() ? after : null;
    }

    /** Between two lists there may be only punctuation, and whose turn it is. */
    private void passOver(TextLine between) {
        turn = turn == null ? Sides.turnIn(between.plain()) : turn;
        if (fault.isEmpty()
                && LETTER.matcher(TURN.matcher(between.plain()).replaceAll("")).find()) {
            fault = MoveTextFormat.TEXT.get("unreadable", Messages.excerpt(between.text()));
        }
    }

    private boolean isPosition(boolean amongMoves) {
        boolean colons = entries.stream().allMatch(Entry::colon);
        if (entries.stream().allMatch(entry -> entry.points().isEmpty())
                || POINT.matcher(TextLine.of(label).plain()).results().count() > 1) {
            return false;
        }
        if (entries.stream().allMatch(entry -> entry.points().size() <= 1)) {
            return entries.size() <= 2
                    && (turn != null || (colons && label.isEmpty() && !amongMoves && rest == null))
                    && fault.isEmpty();
        }
        // Moves may name the colour of only their first few.
        boolean inTurn = entries.size() > 2
                && entries.subList(0, entries.size() - 1).stream()
                        .allMatch(entry -> entry.points().size() == 1);
        return !inTurn
                && (hasBoth()
                        ? colons || fault.isEmpty()
                        : colons
                                && label.isEmpty()
                                && !NUMBER.matcher(used.get(0).plain()).find());
    }

    private void finish(TextLines lines) throws IOException, RecordException {
        TextLine next = lines.peek();
        List<MatchResult> more = next == null || next.afterBlank() || !goesOnIn(next) ? List.of() : listsIn(next);
        if (next != null && more.size() == 1) {
            lines.next();
            TextLine afterNext = lines.peek();
            if (afterNext != null && goesOnIn(afterNext)) {
                lines.putBack(List.of(next));
            } else {
                fault = MoveTextFormat.TEXT.get("stones.orMoves");
            }
        }
        long changes = IntStream.range(1, entries.size())
                .filter(i -> entries.get(i).side() != entries.get(i - 1).side())
                .count();
        if (changes > 1) {
            fault = MoveTextFormat.TEXT.get("stones.orMoves");
        } else if (rest != null && BROKEN_POINT.matcher(rest.plain()).lookingAt()) {
            passOver(rest);
        } else if (rest != null) {
            lines.putBack(List.of(
                    TextLine.of(rest.number(), EDGES.matcher(rest.text()).replaceAll(""), false, rest.unended())));
        }
    }

    private boolean hasBoth() {
        return entries.stream().map(Entry::side).distinct().count() == 2;
    }

    private SetUp setUp() {
        if (!fault.isEmpty()) {
            throw new GameException(fault);
        }
        return new SetUp(0, stonesOf(Side.BLACK), stonesOf(Side.WHITE), turn, List.of(), null);
    }

    private List<Point> stonesOf(Side side) {
        return entries.stream()
                .filter(entry -> entry.side() == side)
                .flatMap(entry -> entry.points().stream())
                .map(Notation::parsePoint)
                .toList();
    }

    private static List<String> pointsIn(String text) {
        return POINT.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(ArrayList::new));
    }
}
