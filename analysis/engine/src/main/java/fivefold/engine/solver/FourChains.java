package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds wins by continuous fours for the side to move, depth first. A <em>chain</em> is the attacker's fours in order;
 * the blocks follow from them.
 */
final class FourChains {
    /** More fours than a board has room for. */
    static final int ANY_LENGTH = 255;

    private static final long FOCUS_KEY = 0xC2B2_AE3D_27D4_EB4FL;
    private static final int RANKS = 3;

    private final Board board;
    private final Failures failures;
    private final SolverBudget budget;
    private final int[] chain = new int[ANY_LENGTH];
    private final int[][] blocks = new int[ANY_LENGTH][];
    private int length;
    private boolean exact;

    FourChains(Board board, Failures failures, SolverBudget budget) {
        this.board = board;
        this.failures = failures;
        this.budget = budget;
    }

    /**
     * A winning chain, or null. It is empty if there is a five to make.
     *
     * @param tryAll false tries only fours that follow on from each other, which is far quicker and misses a few wins
     */
    int @Nullable [] find(int mostFours, boolean tryAll) {
        exact = tryAll;
        return attack(0, mostFours, Cells.NONE) ? Arrays.copyOf(chain, length) : null;
    }

    /** A chain of any length, the likely ones first; null proves that there is none. */
    int @Nullable [] findAny() {
        int[] likely = find(ANY_LENGTH, false);
        return likely != null ? likely : find(ANY_LENGTH, true);
    }

    /** Whether these fours win in this order, or the first few of them do. */
    boolean wins(int[] fours) {
        return replay(fours, 0);
    }

    private boolean attack(int index, int left, int last) {
        int attacker = board.mover();
        if (board.canMake(attacker, Threat.FIVE)) {
            length = index;
            return true;
        }
        if (left == 0 || board.nextForcing(attacker, Cells.NONE) == Cells.NONE) {
            return false;
        }
        if (board.canMake(attacker ^ 1, Threat.FIVE)) {
            return blockWithFour(index, left);
        }
        if (winsAtOnce(index)) {
            return true;
        }
        long key = exact ? board.key() : board.key() ^ (FOCUS_KEY * (last + 2));
        if ((left == 1 && !board.restricts(attacker ^ 1)) || failures.has(key, left)) {
            return false;
        }
        for (int rank = 0; rank < (exact ? RANKS : RANKS - 1); rank++) {
            for (int cell = board.nextForcing(attacker, Cells.NONE);
                    cell != Cells.NONE;
                    cell = board.nextForcing(attacker, cell)) {
                if (rankOf(cell, last) == rank && tryFour(cell, index, left)) {
                    return true;
                }
            }
        }
        failures.add(key, left);
        return false;
    }

    private boolean winsAtOnce(int index) {
        int attacker = board.mover();
        if (!board.canMake(attacker, Threat.WINNING_FOUR)) {
            return false;
        }
        for (int cell = board.nextForcing(attacker, Cells.NONE);
                cell != Cells.NONE;
                cell = board.nextForcing(attacker, cell)) {
            if (board.threat(attacker, cell) == Threat.WINNING_FOUR && board.allows(cell)) {
                chain[index] = cell;
                length = index + 1;
                return true;
            }
        }
        return false;
    }

    /** Four-threes come first, then fours that follow on and lead somewhere, then the rest. */
    private int rankOf(int cell, int last) {
        int attacker = board.mover();
        Threat threat = board.threat(attacker, cell);
        if (threat == Threat.FOUR_THREE) {
            return 0;
        }
        // Against Black in Renju even a bare four can win, if its block is forbidden.
        boolean leads = threat != Threat.FOUR || (board.restricts(attacker ^ 1) && board.hasBans());
        return leads && (last == Cells.NONE || Cells.inLine(cell, last)) ? 1 : 2;
    }

    private boolean blockWithFour(int index, int left) {
        // A copy, as trying a four fills the same buffer.
        int[] cells = blocksAt(index);
        for (int cell : Arrays.copyOf(cells, Defences.againstFour(board, cells))) {
            if (board.threat(board.mover(), cell).isAtLeast(Threat.FOUR) && tryFour(cell, index, left)) {
                return true;
            }
        }
        return false;
    }

    private boolean tryFour(int cell, int index, int left) {
        if (!board.allows(cell)) {
            return false;
        }
        budget.count();
        board.play(cell);
        length = index + 1;
        boolean won = !board.canMake(board.mover(), Threat.FIVE);
        int[] cells = blocksAt(index);
        // There is one block at most, except in Caro, where a five can be capped from a distance.
        for (int count = won ? Defences.againstFour(board, cells) : 0; won && count > 0; count--) {
            if (board.allows(cells[count - 1])) {
                board.play(cells[count - 1]);
                won = attack(index + 1, left == ANY_LENGTH ? left : left - 1, cell);
                board.undo();
            }
        }
        board.undo();
        chain[index] = cell;
        return won;
    }

    private boolean replay(int[] fours, int index) {
        int attacker = board.mover();
        if (board.canMake(attacker, Threat.FIVE)) {
            return true;
        }
        if (index == fours.length) {
            return false;
        }
        int cell = fours[index];
        if (!board.isFree(cell) || !board.threat(attacker, cell).isAtLeast(Threat.FOUR) || !board.allows(cell)) {
            return false;
        }
        budget.count();
        board.play(cell);
        boolean won = !board.canMake(board.mover(), Threat.FIVE);
        int[] cells = blocksAt(index);
        for (int count = won ? Defences.againstFour(board, cells) : 0; won && count > 0; count--) {
            if (board.allows(cells[count - 1])) {
                board.play(cells[count - 1]);
                won = replay(fours, index + 1);
                board.undo();
            }
        }
        board.undo();
        return won;
    }

    private int[] blocksAt(int index) {
        if (blocks[index] == null) {
            blocks[index] = new int[Defences.MAX_COUNT];
        }
        return blocks[index];
    }
}
