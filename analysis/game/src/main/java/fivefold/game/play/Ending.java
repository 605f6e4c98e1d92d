package fivefold.game.play;

import fivefold.game.Result;

/** How a game ended. */
public record Ending(Result result, Cause cause) {
    /** What decided it. */
    public enum Cause {
        /** A five, a forbidden move or a full board. */
        BOARD,
        PASSES,
        RESIGNATION,
        TIME,
        AGREEMENT;

        /** Whether the moves alone do not show it. */
        public boolean isOffTheBoard() {
            return this != BOARD && this != PASSES;
        }
    }
}
