package fivefold.engine.solver;

import fivefold.engine.builtin.board.Cells;
import org.jspecify.annotations.Nullable;

/**
 * A win by threats as a search leaves it, in {@link Cells}. It holds no position, so it can be tried in another one.
 * It is either a chain of fours, or a threat with the answers to its defences.
 */
public final class Strategy {
    private static final short[] NO_DEFENCES = {};
    private static final Strategy[] NO_ANSWERS = {};

    private final int move;
    private final int[] fours;
    private final short[] defences;
    private final Strategy[] answers;
    private final double size;

    Strategy(int move, int[] fours, short[] defences, Strategy[] answers) {
        this.move = move;
        this.fours = fours;
        this.defences = defences;
        this.answers = answers;
        double moves = 1 + fours.length;
        for (Strategy answer : answers) {
            moves += answer.size;
        }
        this.size = moves;
    }

    static Strategy ofFours(int[] chain) {
        return new Strategy(Cells.NONE, chain, NO_DEFENCES, NO_ANSWERS);
    }

    /** The threat to play, or {@link Cells#NONE} if the {@link #fours} win as they are. */
    public int move() {
        return move;
    }

    /** The fours that win, or that the move threatens. It may be empty if one would do. Not to be changed. */
    public int[] fours() {
        return fours;
    }

    /** The attacker's moves in all its lines, which says what it costs to try. */
    public double size() {
        return size;
    }

    /** The defences to the move that have answers. Not to be changed. */
    short[] defences() {
        return defences;
    }

    /** What is played against this defence to the move; null if the search did not meet it. */
    public @Nullable Strategy answerTo(int defence) {
        for (int index = 0; index < defences.length; index++) {
            if (defences[index] == defence) {
                return answers[index];
            }
        }
        return null;
    }
}
