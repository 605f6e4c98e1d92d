package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.ChainBreakers;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;

/**
 * Looks for a win by continuous fours. Every reply is forced, so it sees far at little cost. A win that it finds is
 * certain; it may miss one, as it tries only fours that lead somewhere and follow on from each other.
 */
public final class FourSearch {
    /** The longest chain of fours that is tried. */
    public static final int MAX_FOURS = 14;

    private static final int NO_WIN = Values.DRAW;

    private final Board board;
    private final Budget budget;
    private final int[][] blocks = new int[MAX_FOURS][Defences.MAX_COUNT];
    private final int[] chain = new int[MAX_FOURS + 1];
    private final ChainBreakers breakers;
    /** Zero for a win that ends in a double three. */
    private int chainLength;

    public FourSearch(Board board, Budget budget) {
        this.board = board;
        this.budget = budget;
        this.breakers = new ChainBreakers(board);
    }

    /** The value of a win for the side to move, or one that is not a win. Neither side has a four. */
    public int findWin() {
        return attack(0);
    }

    /** The first move of the win just found, or {@link Cells#NONE} if that is a double three. */
    int winningMove() {
        return chain[0];
    }

    /**
     * Looks for a chain of fours that the opponent threatens, and lists the moves that might stop it. Neither side has a
     * four.
     *
     * @return the value of all other moves, which is a loss only if the list can be relied on
     */
    int findThreat(CellList defences) {
        board.pass();
        int win = attack(0);
        board.pass();
        defences.clear();
        boolean certain = Values.isWin(win) && chainLength > 0 && breakers.list(chain, chainLength, defences);
        return certain ? 1 - win : NO_WIN;
    }

    private int attack(int fours) {
        int attacker = board.mover();
        if (board.canMake(attacker ^ 1, Threat.FIVE)) {
            int block = board.firstForcing(attacker ^ 1, Threat.FIVE);
            return board.threat(attacker, block).isAtLeast(Threat.FOUR) ? tryFour(block, fours) : NO_WIN;
        }
        int value = winInSight(fours);
        if (value == NO_WIN && board.canMake(attacker, Threat.FOUR_THREE)) {
            value = tryFours(true, fours);
        }
        return value == NO_WIN ? tryFours(false, fours) : value;
    }

    /** Tries the four-threes, which mostly win at once, or else the other fours. */
    private int tryFours(boolean fourThrees, int fours) {
        int attacker = board.mover();
        int value = NO_WIN;
        for (int cell = board.nextForcing(attacker, Cells.NONE);
                cell != Cells.NONE && value == NO_WIN;
                cell = board.nextForcing(attacker, cell)) {
            if (board.threat(attacker, cell) == Threat.FOUR_THREE ? fourThrees : !fourThrees && leadsOn(cell, fours)) {
                value = tryFour(cell, fours);
            }
        }
        return value;
    }

    /** Wins that need no move played: a winning four, or a double three that no four can interrupt. */
    private int winInSight(int fours) {
        int attacker = board.mover();
        if (board.canMake(attacker, Threat.WINNING_FOUR)) {
            chain[fours] = board.firstForcing(attacker, Threat.WINNING_FOUR);
            if (board.allows(chain[fours])) {
                chainLength = fours + 1;
                return Values.winAt(board.ply() + 3);
            }
        }
        if (board.canMake(attacker, Threat.DOUBLE_THREE) && board.nextForcing(attacker ^ 1, Cells.NONE) == Cells.NONE) {
            chain[fours] = Cells.NONE;
            chainLength = 0;
            return Values.winAt(board.ply() + 5);
        }
        return NO_WIN;
    }

    private boolean leadsOn(int cell, int fours) {
        int attacker = board.mover();
        // Against Black in Renju even a bare four can win, if its block is forbidden.
        boolean useful =
                board.threat(attacker, cell) != Threat.FOUR || (board.restricts(attacker ^ 1) && board.hasBans());
        return useful && (fours == 0 || Cells.inLine(cell, board.recentMove(2)));
    }

    private int tryFour(int cell, int fours) {
        if (fours == MAX_FOURS || budget.isSpent() || !board.allows(cell)) {
            return NO_WIN;
        }
        budget.countNode();
        board.play(cell);
        chainLength = fours + 1;
        int value = board.canMake(board.mover(), Threat.FIVE) ? NO_WIN : againstEveryBlock(fours);
        board.undo();
        chain[fours] = cell;
        return value;
    }

    /** There is one block at most, except in Caro, where a five can be capped from a distance. */
    private int againstEveryBlock(int fours) {
        int[] cells = blocks[fours];
        int count = Defences.againstFour(board, cells);
        int slowest = Values.winAt(board.ply() + 2);
        for (int index = 0; index < count && slowest != NO_WIN; index++) {
            if (board.allows(cells[index])) {
                budget.countNode();
                board.play(cells[index]);
                slowest = Math.min(slowest, attack(fours + 1));
                board.undo();
            }
        }
        return slowest;
    }
}
