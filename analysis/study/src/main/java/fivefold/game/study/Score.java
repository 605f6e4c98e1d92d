package fivefold.game.study;

import org.osgi.annotation.versioning.ProviderType;

/**
 * How good a move is for the side that plays it: an {@link Estimate}, a {@link Claimed} result or a {@link Proven} one.
 * Scores sort from worst to best.
 */
@ProviderType
public sealed interface Score extends Comparable<Score> {
    /** The value of a win at once. Estimates stay far below it. */
    int WIN = 30_000;

    /** In the engine's own units; a proven result is {@link #WIN} less its plies, negated for a loss. */
    int value();

    /** The expected share of the point, from 0 to 1. */
    double winRate();

    /** The same verdict as the other side sees it. */
    Score negated();

    /** Given that this is the score of the best reply, the score of the move before it: negated, and a ply longer. */
    Score beforeReply();

    /** Orders by {@link #value} alone, so two estimates can tie without being equal. */
    @Override
    default int compareTo(Score other) {
        return Integer.compare(value(), other.value());
    }

    /**
     * A judgement short of proof.
     *
     * @param value in the engine's own units, 0 for an even game, and far from {@link Score#WIN} either way
     * @param winRate the expected share of the point for the side that plays the move, from 0 to 1
     */
    record Estimate(int value, double winRate) implements Score {
        /** Throws {@link IllegalArgumentException} for a win rate outside 0 to 1. */
        public Estimate {
            if (!(winRate >= 0 && winRate <= 1)) {
                throw new IllegalArgumentException("A win rate lies between 0 and 1: " + winRate);
            }
        }

        /** The opposite value, and the rest of the point. */
        @Override
        public Score negated() {
            return new Estimate(-value, 1 - winRate);
        }

        /** The same as {@link #negated}. */
        @Override
        public Score beforeReply() {
            return negated();
        }
    }

    /**
     * A forced result that another engine reports and Fivefold has not confirmed. It ranks between the estimates and
     * the proofs, and nothing is concluded from it.
     *
     * @param engine the name of the engine that makes the claim; empty if a record does not tell it
     * @param isWin whether the side that plays the move is said to win; if not, it is said to lose
     * @param plies both sides' moves up to the deciding one, the scored move included; 0 if the engine does not say
     */
    record Claimed(String engine, boolean isWin, int plies) implements Score {
        private static final int CLAIMED_WIN = 25_000;
        private static final int FURTHEST = 1_000;

        /** Throws {@link IllegalArgumentException} for a negative number of plies. */
        public Claimed {
            if (plies < 0) {
                throw new IllegalArgumentException("A distance is not negative: " + plies);
            }
        }

        /** Higher for a quicker win, and for a slower loss. An unknown distance counts as the longest. */
        @Override
        public int value() {
            int size = CLAIMED_WIN - (plies == 0 ? FURTHEST : Math.min(plies, FURTHEST));
            return isWin ? size : -size;
        }

        /** 0.99 or 0.01, because only a proof is certain. */
        @Override
        public double winRate() {
            return isWin ? 0.99 : 0.01;
        }

        /** A loss for a win, and the reverse, at the same distance. */
        @Override
        public Score negated() {
            return new Claimed(engine, !isWin, plies);
        }

        /** Still the same engine's claim. An unknown distance stays unknown. */
        @Override
        public Score beforeReply() {
            return new Claimed(engine, !isWin, plies == 0 ? 0 : plies + 1);
        }
    }

    /**
     * A forced result that Fivefold's search or solver has shown. A plug-in's engine reports a forced result in this
     * form too, and Fivefold takes it as {@link Claimed}.
     *
     * @param plies both sides' moves up to the deciding one, the scored move included; negative for a loss
     */
    record Proven(int plies) implements Score {
        /** Throws {@link IllegalArgumentException} for 0 plies, which would be neither a win nor a loss. */
        public Proven {
            if (plies == 0) {
                throw new IllegalArgumentException("A proven result is at least one ply away");
            }
        }

        /** Whether the side that plays the move wins; if not, it loses. */
        public boolean isWin() {
            return plies > 0;
        }

        /** Higher for a quicker win, and for a slower loss. */
        @Override
        public int value() {
            return (isWin() ? WIN : -WIN) - plies;
        }

        /** Exactly 1 or 0, however far away the end is. */
        @Override
        public double winRate() {
            return isWin() ? 1 : 0;
        }

        /** A loss for a win, and the reverse, at the same distance: no ply is added. */
        @Override
        public Score negated() {
            return new Proven(-plies);
        }

        /** A loss for a win, and the reverse, one ply further away. */
        @Override
        public Score beforeReply() {
            return new Proven(-plies - Integer.signum(plies));
        }
    }
}
