package fivefold.formats.sgf;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Remarks;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The points of a board as SGF spells them: two letters, the column and then the row from the top. */
record SgfPoints(int size) {
    /** Where {@code tt} is no point, it is a pass. */
    private static final int LARGEST_WITHOUT_T = 19;

    private static final Pattern SIZE = Pattern.compile("(\\d{1,3})(?: ?[:x×] ?\\1)?");
    /** A point as players write it. */
    private static final Pattern TYPED = Pattern.compile("[a-z]\\d\\d?");

    static SgfPoints of(List<Property> root) throws RecordException, Damage {
        for (Property property : root) {
            if (property.name().equals("SZ") && !property.word().isEmpty()) {
                return of(property);
            }
        }
        return new SgfPoints(Position.DEFAULT_SIZE);
    }

    static SgfPoints of(Property stated) throws RecordException, Damage {
        Matcher side = SIZE.matcher(stated.word());
        int size = side.matches() ? Integer.parseInt(side.group(1)) : 0;
        if (size < Position.MIN_SIZE || size > Position.MAX_SIZE) {
            throw stated.place()
                    .damage(SgfFormat.TEXT.get("badSize", stated.excerpt(), Position.MIN_SIZE, Position.MAX_SIZE));
        }
        return new SgfPoints(size);
    }

    /** Whether a value has the form of a move, on this board or off it. */
    static boolean isMove(String word) {
        return word.isEmpty()
                || word.equals("pass")
                || isLetters(word)
                || TYPED.matcher(word).matches();
    }

    /** Null for anything but a pass or a point of this board. */
    @Nullable
    Move moveOf(String word) {
        if (word.isEmpty() || word.equals("pass") || (word.equals("tt") && size <= LARGEST_WITHOUT_T)) {
            return Move.PASS;
        }
        return pointOf(word);
    }

    /** Null for anything but a point of this board. */
    @Nullable
    Point pointOf(String value) {
        String word = Property.wordOf(value);
        boolean letters = isLetters(word);
        if (!letters && !TYPED.matcher(word).matches()) {
            return null;
        }
        int column = word.charAt(0) - 'a';
        int row = letters ? size - 1 - (word.charAt(1) - 'a') : Integer.parseInt(word.substring(1)) - 1;
        return column < size && row >= 0 && row < size ? Point.of(column, row) : null;
    }

    /** A point, or all in a rectangle such as {@code aa:cc}; none if the value is neither. */
    List<Point> pointsOf(String value) {
        int colon = value.indexOf(':');
        Point one = pointOf(colon < 0 ? value : value.substring(0, colon));
        Point other = pointOf(value.substring(colon + 1));
        List<Point> points = new ArrayList<>();
        if (one != null && other != null) {
            for (int x = Math.min(one.column(), other.column()); x <= Math.max(one.column(), other.column()); x++) {
                for (int y = Math.min(one.row(), other.row()); y <= Math.max(one.row(), other.row()); y++) {
                    points.add(Point.of(x, y));
                }
            }
        }
        return points;
    }

    /** The points of all the values; those that are no points are remarked on. */
    List<Point> pointsOf(Property property, Remarks remarks) {
        List<Point> points = new ArrayList<>();
        for (String value : property.values()) {
            if (!points.addAll(pointsOf(value)) && !value.isBlank()) {
                remarks.add("offBoard", property.place()::inWords);
            }
        }
        return points;
    }

    String spell(Move move) {
        return move instanceof Point point
                ? new String(new char[] {(char) ('a' + point.column()), (char) ('a' + size - 1 - point.row())})
                : "";
    }

    List<String> spell(List<Point> points) {
        return points.stream().map(this::spell).toList();
    }

    private static boolean isLetters(String word) {
        return word.length() == 2 && isLetter(word.charAt(0)) && isLetter(word.charAt(1));
    }

    private static boolean isLetter(char character) {
        return character >= 'a' && character <= 'z';
    }
}
