package fivefold.coach.practice;

import fivefold.game.Point;
import java.util.List;

/** How well a move was remembered, as spaced repetition grades it. */
public enum Recall {
    AGAIN,
    /** With a hint. */
    HARD,
    GOOD;

    public static Recall of(boolean solved, List<Point> wrong, int hints) {
        return !solved || !wrong.isEmpty() ? AGAIN : hints > 0 ? HARD : GOOD;
    }
}
