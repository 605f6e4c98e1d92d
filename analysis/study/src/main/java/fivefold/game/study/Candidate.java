package fivefold.game.study;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * One move as an engine judges it.
 *
 * @param pv the principal variation, beginning with the move itself
 * @param score for the side that plays the move
 * @param depth in plies, to which this move was searched
 * @param visits for engines that sample games
 * @param policy the move's prior probability, for engines that have one
 */
public record Candidate(List<Point> pv, Score score, int depth, OptionalLong visits, OptionalDouble policy) {
    private static final Score EVEN = new Score.Estimate(0, 0.5);

    /** Throws {@link IllegalArgumentException} for an empty variation, or a policy outside 0 to 1. */
    public Candidate {
        pv = List.copyOf(pv);
        if (pv.isEmpty()) {
            throw new IllegalArgumentException("A variation begins with its move");
        }
        if (!(policy.orElse(0) >= 0 && policy.orElse(0) <= 1)) {
            throw new IllegalArgumentException("A probability lies between 0 and 1: " + policy);
        }
    }

    /** A move from an engine that has neither visits nor a policy. */
    public Candidate(List<Point> pv, Score score, int depth) {
        this(pv, score, depth, OptionalLong.empty(), OptionalDouble.empty());
    }

    /** A move from an engine that gave no score: even, at no depth. */
    public static Candidate unscored(Point move) {
        return new Candidate(List.of(move), EVEN, 0);
    }

    /** Whether the score says anything. */
    public boolean isScored() {
        return depth > 0 || !score.equals(EVEN);
    }

    /** The first point of the variation. */
    public Point move() {
        return pv.get(0);
    }

    /** The same scores, with the variation rotated or mirrored on a board of that size. */
    public Candidate transformed(Symmetry symmetry, int size) {
        return new Candidate(symmetry.apply(pv, size), score, depth, visits, policy);
    }
}
