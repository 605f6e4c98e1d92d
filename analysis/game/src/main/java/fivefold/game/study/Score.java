package fivefold.game.study;

/** How good a move is for the side that plays it. Scores sort from worst to best. */
public sealed interface Score extends Comparable<Score> {
    /** The value of a win at once. Estimates stay far below it. */
    int WIN = 30_000;

    /** In the engine's own units; a proven result is {@link #WIN} less its plies, negated for a loss. */
    int value();

    /** The expected share of the point, from 0 to 1. */
    double winRate();

    /** The same verdict as the other side sees it. */
    Score negated();

    @Override
    default int compareTo(Score other) {
        return Integer.compare(value(), other.value());
    }

    /** A judgement short of proof. */
    record Estimate(int value, double winRate) implements Score {
        public Estimate {
            if (!(winRate >= 0 && winRate <= 1)) {
                throw new IllegalArgumentException("A win rate lies between 0 and 1: " + winRate);
            }
        }

        @Override
        public Score negated() {
            return new Estimate(-value, 1 - winRate);
        }
    }

    /**
     * A forced result.
     *
     * @param plies both sides' moves up to the deciding one, the scored move included; negative for a loss
     */
    record Proven(int plies) implements Score {
        public Proven {
            if (plies == 0) {
                throw new IllegalArgumentException("A proven result is at least one ply away");
            }
        }

        public boolean isWin() {
            return plies > 0;
        }

        @Override
        public int value() {
            return (isWin() ? WIN : -WIN) - plies;
        }

        @Override
        public double winRate() {
            return isWin() ? 1 : 0;
        }

        @Override
        public Score negated() {
            return new Proven(-plies);
        }
    }
}
