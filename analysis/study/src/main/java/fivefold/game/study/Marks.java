package fivefold.game.study;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * What is drawn on the board at one node. A point has at most one symbol and one label; both maps are sorted.
 *
 * @param symbols the shape on each point that has one
 * @param labels the short text on each point that has one
 * @param arrows in the order in which they were added
 */
public record Marks(Map<Point, Symbol> symbols, Map<Point, String> labels, List<Arrow> arrows) {
    /** Nothing drawn. */
    public static final Marks NONE = new Marks(Map.of(), Map.of(), List.of());

    /** A small figure on a point. */
    public enum Symbol {
        CIRCLE,
        SQUARE,
        TRIANGLE,
        CROSS
    }

    /**
     * An arrow between two points.
     *
     * @param from the tail
     * @param to the head
     */
    public record Arrow(Point from, Point to) {}

    /** Copies all three, and sorts the maps by point. */
    public Marks {
        symbols = sorted(symbols);
        labels = sorted(labels);
        arrows = List.copyOf(arrows);
    }

    /** Every point that a mark touches; one with several marks comes several times. */
    public List<Point> points() {
        List<Point> points = new ArrayList<>(symbols.keySet());
        points.addAll(labels.keySet());
        arrows.forEach(arrow -> Collections.addAll(points, arrow.from(), arrow.to()));
        return points;
    }

    /** Puts a symbol on a point, or takes it off if it is there. */
    public Marks toggle(Point point, Symbol symbol) {
        Map<Point, Symbol> changed = new HashMap<>(symbols);
        if (!changed.remove(point, symbol)) {
            changed.put(point, symbol);
        }
        return new Marks(changed, labels, arrows);
    }

    /** Adds an arrow, or takes it off if it is there. */
    public Marks toggle(Arrow arrow) {
        List<Arrow> changed = new ArrayList<>(arrows);
        if (!changed.remove(arrow)) {
            changed.add(arrow);
        }
        return new Marks(symbols, labels, changed);
    }

    /** Sets a point's label; "" removes it. */
    public Marks withLabel(Point point, String label) {
        Map<Point, String> changed = new HashMap<>(labels);
        changed.put(point, label);
        changed.remove(point, "");
        return new Marks(symbols, changed, arrows);
    }

    /** The marks for a board of that size that is rotated or mirrored. The labels' texts stay as they are. */
    public Marks transformed(Symmetry symmetry, int size) {
        if (equals(NONE)) {
            return NONE;
        }
        UnaryOperator<Point> turn = point -> symmetry.apply(point, size);
        return new Marks(
                moved(symbols, turn),
                moved(labels, turn),
                arrows.stream()
                        .map(arrow -> new Arrow(turn.apply(arrow.from()), turn.apply(arrow.to())))
                        .toList());
    }

    private static <T> Map<Point, T> moved(Map<Point, T> marks, UnaryOperator<Point> turn) {
        return marks.entrySet().stream()
                .collect(Collectors.toMap(mark -> turn.apply(mark.getKey()), Map.Entry::getValue));
    }

    private static <T> Map<Point, T> sorted(Map<Point, T> marks) {
        return marks.size() < 2 ? Map.copyOf(marks) : Collections.unmodifiableMap(new TreeMap<>(marks));
    }
}
