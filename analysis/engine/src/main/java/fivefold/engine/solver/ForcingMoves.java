package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.ChainBreakers;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.game.Position;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a win by threats. Proofs rest on the defences, which therefore may hold a move too many but never one
 * too few.
 */
final class ForcingMoves {
    private final Board board;
    private final FourChains chains;
    private final ChainBreakers breakers;
    private final CellList listed = new CellList();
    private final int[] cells = new int[Position.MAX_SIZE * Position.MAX_SIZE];

    ForcingMoves(Board board, FourChains chains) {
        this.board = board;
        this.chains = chains;
        this.breakers = new ChainBreakers(board);
    }

    /** The moves that stop the opponent's five. */
    short[] blocks() {
        listed.clear();
        listed.addAll(cells, Defences.againstFour(board, cells));
        return listed.allowedOn(board);
    }

    /** The answers to an open three, the mover's own fours among them; null if there is no such three. */
    short @Nullable [] againstThree() {
        int count = Defences.againstThree(board, cells);
        if (count == Defences.UNTHREATENED) {
            return null;
        }
        listed.clear();
        listed.addAll(cells, count);
        listed.addForcing(board, board.mover());
        return listed.allowedOn(board);
    }

    /** The moves that may make a threat: all of them, or those that make an open two or better. */
    short[] attacks(boolean all) {
        listed.clear();
        for (int count = board.listLively(cells); count > 0; count--) {
            if (all || board.threat(board.mover(), cells[count - 1]) != Threat.NONE) {
                listed.add(cells[count - 1]);
            }
        }
        listed.addAll(cells, all ? board.listIdle(cells) : 0);
        return listed.allowedOn(board);
    }

    /** The moves after which the opponent's chain of fours might fail, the mover's own fours among them. */
    short[] against(int[] chain) {
        listed.clear();
        if (!breakers.list(chain, listed)) {
            listed.clear();
            listed.addForcing(board, board.mover());
            listByTrying(chain);
        }
        return listed.allowedOn(board);
    }

    private void listByTrying(int[] chain) {
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isFree(cell)) {
                board.play(cell);
                if (!chains.wins(chain)) {
                    listed.add(cell);
                }
                board.undo();
            }
        }
    }
}
