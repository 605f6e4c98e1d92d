package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** A root move with its last exact value, and the depth and variation that gave it. Depth 0 is a guess. */
public record RootLine(List<Point> variation, int value, int depth) {
    static final Comparator<RootLine> BEST_FIRST = (first, second) -> Integer.compare(second.value, first.value);

    /** A selective search finds the shortest proof a little later than a full one would. */
    private static final int SPARE_DEPTH = 4;

    int move() {
        return Cells.of(variation.get(0));
    }

    boolean isProven() {
        return Values.isDecisive(value);
    }

    /** Whether it is proven, and searched deeply enough that no shorter proof is to be expected. */
    boolean isSettled() {
        int distance = Values.distance(value);
        return isProven() && (distance <= 4 || depth >= distance + SPARE_DEPTH);
    }

    RootLine atDepth(int searched) {
        return new RootLine(variation, value, searched);
    }

    RootLine atMost(int bound) {
        return new RootLine(variation, Math.min(value, bound), depth);
    }

    Candidate toCandidate(double policy, Position position) {
        return new Candidate(
                variation, Values.toScore(value, position), depth, OptionalLong.empty(), OptionalDouble.of(policy));
    }
}
