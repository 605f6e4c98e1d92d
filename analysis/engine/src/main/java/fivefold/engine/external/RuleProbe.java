package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import org.jspecify.annotations.Nullable;

/**
 * A position that shows whether an engine plays the rule that it silently accepted: the side to move must block a four,
 * but has a point that would win at once in freestyle.
 */
record RuleProbe(Position position, Point bait) {
    private static final int SMALLEST_BOARD = 8;

    /** The trap for an empty board's rule and size, or null if there is none. */
    static @Nullable RuleProbe on(Position empty) {
        if (empty.rule() == Rule.FREESTYLE || empty.size() < SMALLEST_BOARD) {
            return null;
        }
        String moves =
                empty.rule() == Rule.CARO ? "b4 a4 c4 g4 d4 a1 h8 b1 a8 c1 f4 d1" : "b4 a8 c4 a1 d4 b1 f4 c1 g4 d1";
        return new RuleProbe(empty.play(Notation.parseMoves(moves)), Notation.parsePoint("e4"));
    }
}
