package fivefold.training.learning;

import fivefold.engine.builtin.board.PatternTable;
import fivefold.engine.builtin.board.Window;
import fivefold.game.Rule;

/** Tells the trainer what the two arms of a line amount to, so that lines of one kind learn together. */
final class LinePatterns {
    private LinePatterns() {}

    /** The ordinal of the pattern that a side would make between the arms, whose nearest places are their lowest bits. */
    static int between(Rule rule, int side, int first, int second) {
        return PatternTable.of(rule).pattern(side, spread(first, -1) | spread(second, 1));
    }

    /** An arm is a place shorter than a window's reach. That place is taken to be free, unless the edge came before it. */
    private static int spread(int arm, int step) {
        int window = 0;
        for (int distance = 1; distance < Window.REACH; distance++) {
            int place = (arm >>> (2 * distance - 2)) & 3;
            if (place == Window.EDGE) {
                return Window.withEdgeFrom(window, step * distance, step);
            }
            window = place == Window.FREE ? window : Window.with(window, step * distance, place - 1);
        }
        return window;
    }
}
