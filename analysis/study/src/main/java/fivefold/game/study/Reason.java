package fivefold.game.study;

import fivefold.game.Point;
import java.util.List;

/**
 * What the solver or the shapes on the board showed about a faulty move. It is put into words when it is shown.
 *
 * @param kind what went wrong
 * @param points at least one; each {@link Kind} says what they are
 */
public record Reason(Kind kind, List<Point> points) {
    /** Each kind says what its points are. A line has both sides' moves. */
    public enum Kind {
        /** The move itself. */
        FORBIDDEN,
        /** Where the opponent makes five. */
        FOUR_IGNORED,
        /** The ends of the opponent's open three. */
        THREE_IGNORED,
        /** The opponent's line of fours, and last the block that is forbidden. */
        BLOCK_FORBIDDEN,
        /** The opponent's line. */
        ALLOWS_FOURS,
        /** The opponent's line. */
        ALLOWS_THREATS,
        /** The opponent's line, which only the engine has proven. */
        ALLOWS_WIN,
        /** The opponent's line, where the game was lost already but could have been made to last far longer. */
        LOSES_SOONER,
        /** Where the player had five. */
        MISSES_FIVE,
        /** The player's line. */
        MISSES_FOURS,
        /** The player's line. */
        MISSES_THREATS,
        /** The player's line, which only the engine has proven. */
        MISSES_WIN,
        /** The ends of the open three that was stopped at a worse point. */
        WRONG_BLOCK,
        /** The opponent's reply. */
        IDLE_FOUR,
        /** The opponent's reply. */
        IDLE_THREE,
        /** The better move, which is also the opponent's best reply. */
        KEY_POINT,
        /** The better move, which makes an open three or a four. */
        MISSES_ATTACK,
        /** The better move, which threatens a win by fours. */
        MISSES_SETUP,
        /** The better move, which makes or blocks a shape. */
        MISSES_SHAPE,
        /** The opponent's reply, which threatens a win by fours. */
        ALLOWS_SETUP,
        /** The opponent's reply, which makes an open three or a four. */
        ALLOWS_ATTACK,
        /** The opponent's reply. */
        ALLOWS_REPLY;

        /** Whether the points are moves to make in place of the faulty one. */
        public boolean isAlternative() {
            return switch (this) {
                case MISSES_FIVE,
                        MISSES_FOURS,
                        MISSES_THREATS,
                        MISSES_WIN,
                        MISSES_ATTACK,
                        MISSES_SETUP,
                        MISSES_SHAPE,
                        KEY_POINT -> true;
                default -> false;
            };
        }
    }

    /** Copies the points, and throws {@link IllegalArgumentException} if there are none. */
    public Reason {
        points = List.copyOf(points);
        if (points.isEmpty()) {
            throw new IllegalArgumentException("A reason names a point");
        }
    }
}
