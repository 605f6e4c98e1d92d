package fivefold.coach.puzzles;

import java.util.EnumSet;
import java.util.Set;

/** What a puzzle teaches, in the order in which a learner meets it. */
public enum PuzzleTheme {
    MAKE_FIVE,
    STOP_FOUR,
    STOP_THREE,
    WIN_IN_TWO,
    DOUBLE_THREE,
    FOUR_THREE,
    /** White wins because Black may not block. */
    FORCE_FOUL,
    /** Black wins on a board that has forbidden points. */
    AVOID_FOUL,
    FOURS,
    /** Only a few moves stop a win by force. */
    DEFENCE,
    THREATS,
    /** The win begins with a move that makes neither a four nor an open three. */
    QUIET_MOVE,
    /** An author's question, whose answers are not proven. */
    POINTS;

    /** Those of the puzzles that Fivefold finds and proves. */
    public static Set<PuzzleTheme> proven() {
        return EnumSet.complementOf(EnumSet.of(POINTS));
    }

    public String title() {
        return PuzzleWords.TEXT.nameOf(this);
    }
}
