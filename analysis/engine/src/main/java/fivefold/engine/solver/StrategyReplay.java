package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.FourChains;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries a {@link Strategy} in another position than its own. The defences are listed anew at each step, so a win is as
 * certain as that of a search.
 */
final class StrategyReplay {
    private static final int REMEMBERED = 1 << 12;

    private final Board board;
    private final FourChains chains;
    private final ForcingMoves moves;
    private final BooleanSupplier mayGoOn;

    /** Won positions by their keys, since the defender's fours can come in any order. */
    private final long[] won = new long[REMEMBERED];

    StrategyReplay(Board board, FourChains chains, BooleanSupplier mayGoOn) {
        this.board = board;
        this.chains = chains;
        this.moves = new ForcingMoves(board, chains);
        this.mayGoOn = mayGoOn;
    }

    /** Whether the side to move wins in this way. */
    boolean wins(Strategy strategy) {
        return attack(strategy, null);
    }

    /** {@code standing} is the threat that has just been met, and {@code answer} its answer to that defence, if any. */
    private boolean attack(@Nullable Strategy answer, @Nullable Strategy standing) {
        int slot = (int) board.key() & (REMEMBERED - 1);
        if (won[slot] == board.key() || board.canMake(board.mover(), Threat.FIVE)) {
            return true;
        }
        boolean wins = (answer != null
                        && (answer.move() == Cells.NONE
                                ? chains.wins(answer.fours())
                                : threaten(answer.move(), answer)))
                || chains.find(GuidedSearch.MOST_FOURS, false) != null
                || (standing != null && blockAndGoOn(standing));
        if (wins) {
            won[slot] = board.key();
        }
        return wins;
    }

    /** A four of the defender's that the strategy did not foresee is blocked, and then the threat stands as before. */
    private boolean blockAndGoOn(Strategy standing) {
        if (board.canMake(board.mover() ^ 1, Threat.FIVE)) {
            for (short block : moves.blocks()) {
                if (threaten(block, standing)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean threaten(int cell, Strategy strategy) {
        if (!board.isFree(cell)
                || !board.allows(cell)
                || board.ply() >= GuidedSearch.MOST_PLIES
                || !mayGoOn.getAsBoolean()) {
            return false;
        }
        board.play(cell);
        short[] defences = board.canMake(board.mover(), Threat.FIVE) ? null : defences(strategy.fours());
        boolean wins = defences != null;
        for (int index = 0; defences != null && wins && index < defences.length; index++) {
            board.play(defences[index]);
            wins = attack(strategy.answerTo(defences[index]), strategy);
            board.undo();
        }
        board.undo();
        return wins;
    }

    /** Null if nothing is threatened. */
    private short @Nullable [] defences(int[] expected) {
        if (board.canMake(board.mover() ^ 1, Threat.FIVE)) {
            return moves.blocks();
        }
        short[] defences = moves.againstThree();
        if (defences != null) {
            return defences;
        }
        board.pass();
        int[] threat = chains.wins(expected) ? expected : chains.find(GuidedSearch.MOST_FOURS, false);
        board.pass();
        return threat == null ? null : moves.against(threat);
    }
}
