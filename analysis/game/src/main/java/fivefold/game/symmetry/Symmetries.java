package fivefold.game.symmetry;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import java.util.List;
import java.util.stream.Stream;

/** Arithmetic on the eight symmetries. */
public final class Symmetries {
    public static final List<Symmetry> ALL = List.of(Symmetry.values());

    /** No two symmetries take this point to the same place. */
    private static final Point PROBE = Point.of(0, 1);

    private static final Symmetry[][] PRODUCTS = ALL.stream()
            .map(first -> ALL.stream().map(second -> product(first, second)).toArray(Symmetry[]::new))
            .toArray(Symmetry[][]::new);

    private Symmetries() {}

    /** The symmetry that does the one and then the other. */
    @SuppressWarnings("EnumOrdinal") // a table is quick enough for each move of a library
    public static Symmetry compose(Symmetry first, Symmetry second) {
        return PRODUCTS[first.ordinal()][second.ordinal()];
    }

    /** The symmetries that leave a position as it is, beginning with the identity. */
    public static List<Symmetry> of(Position position) {
        return between(position, position);
    }

    /** The symmetries that turn one position into another, whatever their rules. */
    public static List<Symmetry> between(Position from, Position to) {
        if (from.size() != to.size() || from.toMove() != to.toMove() || from.stoneCount() != to.stoneCount()) {
            return List.of();
        }
        List<Point> stones = stonesOf(from);
        return ALL.stream()
                .filter(symmetry -> stones.stream()
                        .allMatch(stone -> from.stoneAt(stone) == to.stoneAt(symmetry.apply(stone, to.size()))))
                .toList();
    }

    /** A point and those that the symmetry of a position makes the same move, the point first. */
    public static List<Point> twinsOf(Position position, Point point) {
        return of(position).stream()
                .map(symmetry -> symmetry.apply(point, position.size()))
                .distinct()
                .toList();
    }

    /** Both sides' stones. */
    public static List<Point> stonesOf(Position position) {
        return position.stoneCount() == 0
                ? List.of()
                : Stream.concat(position.stones(Side.BLACK).stream(), position.stones(Side.WHITE).stream())
                        .toList();
    }

    private static Symmetry product(Symmetry first, Symmetry second) {
        int size = Position.MIN_SIZE;
        Point image = second.apply(first.apply(PROBE, size), size);
        return ALL.stream()
                .filter(both -> both.apply(PROBE, size).equals(image))
                .findFirst()
                .orElseThrow();
    }
}
