package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.ChainBreakers;
import fivefold.engine.builtin.fours.Failures;
import fivefold.engine.builtin.fours.FourChains;

/** What the tree search asks of {@link FourChains}: a quick look, with the answer as a value. */
public final class FourSearch {
    /** The longest chain of fours that is tried. */
    public static final int MAX_FOURS = 14;

    private static final int FAILURE_BITS = 10;

    private final Board board;
    private final FourChains chains;
    private final ChainBreakers breakers;

    public FourSearch(Board board, Budget budget) {
        this.board = board;
        this.breakers = new ChainBreakers(board);
        this.chains = new FourChains(board, new Failures(FAILURE_BITS), () -> {
            if (budget.isSpent()) {
                return false;
            }
            // A four and its block.
            budget.countNode();
            budget.countNode();
            return true;
        });
    }

    /** The value of a win for the side to move, or one that is not a win. Neither side has a four. */
    public int findWin() {
        int five = chains.fiveAt(MAX_FOURS, FourChains.Breadth.LIKELY_OR_DOUBLE_THREE);
        return five == FourChains.NO_WIN ? Values.DRAW : Values.winAt(five);
    }

    /** The first move of the win just found, or {@link Cells#NONE} if that is a double three. */
    int winningMove() {
        return chains.firstMove();
    }

    /**
     * Looks for a chain of fours that the opponent threatens, and lists the moves that might stop it. Neither side has a
     * four.
     *
     * @return the value of all other moves, which is a loss only if the list can be relied on
     */
    int findThreat(CellList defences) {
        board.pass();
        int win = findWin();
        board.pass();
        defences.clear();
        int[] chain = Values.isWin(win) ? chains.lastChain() : new int[0];
        return chain.length > 0 && breakers.list(chain, defences) ? 1 - win : Values.DRAW;
    }
}
