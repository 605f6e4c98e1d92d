package fivefold.engine.builtin.fours;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds wins by continuous fours for the side to move, depth first. A <em>chain</em> is the attacker's fours in order;
 * the blocks follow from them.
 */
public final class FourChains {
    /** More fours than a board has room for. */
    public static final int ANY_LENGTH = 255;

    public static final int NO_WIN = 0;

    private static final long FOCUS_KEY = 0xC2B2_AE3D_27D4_EB4FL;
    private static final int RANKS = 3;

    /** Which wins are looked for. Whatever is found is certain. */
    public enum Breadth {
        /** Only fours that lead somewhere and follow on from each other, which is far quicker and misses a few wins. */
        LIKELY,
        /** The same, but a chain may also end in a double three that no four can interrupt. */
        LIKELY_OR_DOUBLE_THREE,
        ALL
    }

    private final Board board;
    private final Failures failures;
    private final BooleanSupplier mayTryFour;
    private final int[] chain = new int[ANY_LENGTH];
    private final int[][] blocks = new int[2 * ANY_LENGTH][];
    private int length;
    private Breadth breadth = Breadth.ALL;

    /** {@code mayTryFour} is asked before each four, to count them and to end the search. */
    public FourChains(Board board, Failures failures, BooleanSupplier mayTryFour) {
        this.board = board;
        this.failures = failures;
        this.mayTryFour = mayTryFour;
    }

    /**
     * A winning chain, or null. It is empty if there is a five to make.
     *
     * @param tryAll false tries only the {@linkplain Breadth#LIKELY likely} fours
     */
    public int @Nullable [] find(int mostFours, boolean tryAll) {
        return fiveAt(mostFours, tryAll ? Breadth.ALL : Breadth.LIKELY) == NO_WIN ? null : lastChain();
    }

    /** The board's ply at which a win makes its five, or {@link #NO_WIN}. */
    public int fiveAt(int mostFours, Breadth wanted) {
        breadth = wanted;
        return attack(0, mostFours, Cells.NONE);
    }

    /** The chain of the win just found. It is empty if that ends in a double three. */
    public int[] lastChain() {
        return Arrays.copyOf(chain, length);
    }

    /** The first move of the win just found, or {@link Cells#NONE} if that is a double three. */
    public int firstMove() {
        return chain[0];
    }

    /** A chain of any length, the likely ones first; null proves that there is none. */
    public int @Nullable [] findAny() {
        int[] likely = find(ANY_LENGTH, false);
        return likely != null ? likely : find(ANY_LENGTH, true);
    }

    /** Whether these fours win in this order, or the first few of them do. */
    public boolean wins(int[] fours) {
        return replay(fours, 0);
    }

    private int attack(int index, int left, int last) {
        int attacker = board.mover();
        if (board.canMake(attacker, Threat.FIVE)) {
            length = index;
            return board.ply() + 1;
        }
        if (left == 0) {
            return NO_WIN;
        }
        if (board.canMake(attacker ^ 1, Threat.FIVE)) {
            return blockWithFour(index, left);
        }
        int five = winInSight(index);
        return five != NO_WIN || (left == 1 && !board.restricts(attacker ^ 1)) ? five : tryFours(index, left, last);
    }

    /** Wins that need no move played. */
    private int winInSight(int index) {
        int attacker = board.mover();
        for (int cell = board.canMake(attacker, Threat.WINNING_FOUR)
                        ? board.nextForcing(attacker, Cells.NONE)
                        : Cells.NONE;
                cell != Cells.NONE;
                cell = board.nextForcing(attacker, cell)) {
            if (board.threat(attacker, cell) == Threat.WINNING_FOUR && board.allows(cell)) {
                chain[index] = cell;
                length = index + 1;
                return board.ply() + 3;
            }
        }
        if (breadth == Breadth.LIKELY_OR_DOUBLE_THREE
                && board.canMake(attacker, Threat.DOUBLE_THREE)
                && board.nextForcing(attacker ^ 1, Cells.NONE) == Cells.NONE) {
            chain[index] = Cells.NONE;
            length = 0;
            return board.ply() + 5;
        }
        return NO_WIN;
    }

    private int tryFours(int index, int left, int last) {
        int attacker = board.mover();
        int first = board.nextForcing(attacker, Cells.NONE);
        long key = breadth == Breadth.ALL ? board.key() : board.key() ^ (FOCUS_KEY * (last + 2));
        if (first == Cells.NONE || failures.has(key, left)) {
            return NO_WIN;
        }
        int ranks = breadth == Breadth.ALL ? RANKS : RANKS - 1;
        for (int rank = board.canMake(attacker, Threat.FOUR_THREE) ? 0 : 1; rank < ranks; rank++) {
            for (int cell = first; cell != Cells.NONE; cell = board.nextForcing(attacker, cell)) {
                int five = rankOf(cell, last) == rank ? tryFour(cell, index, left) : NO_WIN;
                if (five != NO_WIN) {
                    return five;
                }
            }
        }
        failures.add(key, left);
        return NO_WIN;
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

    private int blockWithFour(int index, int left) {
        int[] cells = buffer(ANY_LENGTH + index);
        int count = Defences.againstFour(board, cells);
        int five = NO_WIN;
        for (int block = 0; block < count && five == NO_WIN; block++) {
            if (board.threat(board.mover(), cells[block]).isAtLeast(Threat.FOUR)) {
                five = tryFour(cells[block], index, left);
            }
        }
        return five;
    }

    private int tryFour(int cell, int index, int left) {
        if (!board.allows(cell) || !mayTryFour.getAsBoolean()) {
            return NO_WIN;
        }
        board.play(cell);
        length = index + 1;
        int slowest = board.canMake(board.mover(), Threat.FIVE) ? NO_WIN : board.ply() + 2;
        int[] cells = buffer(index);
        // There is one block at most, except in Caro, where a five can be capped from a distance.
        for (int count = slowest == NO_WIN ? 0 : Defences.againstFour(board, cells);
                slowest != NO_WIN && count > 0;
                count--) {
            if (board.allows(cells[count - 1])) {
                board.play(cells[count - 1]);
                int five = attack(index + 1, left == ANY_LENGTH ? left : left - 1, cell);
                slowest = five == NO_WIN ? NO_WIN : Math.max(slowest, five);
                board.undo();
            }
        }
        board.undo();
        chain[index] = cell;
        return slowest;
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
        if (!board.isFree(cell)
                || !board.threat(attacker, cell).isAtLeast(Threat.FOUR)
                || !board.allows(cell)
                || !mayTryFour.getAsBoolean()) {
            return false;
        }
        board.play(cell);
        boolean won = !board.canMake(board.mover(), Threat.FIVE);
        int[] cells = buffer(index);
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

    private int[] buffer(int index) {
        if (blocks[index] == null) {
            blocks[index] = new int[Defences.MAX_COUNT];
        }
        return blocks[index];
    }
}
