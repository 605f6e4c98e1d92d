package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.game.Position;
import fivefold.game.Rule;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a win by threats. Proofs rest on the defences, which therefore may hold a move too many but never one
 * too few.
 */
final class ForcingMoves {
    private final Board board;
    private final FourChains chains;
    private final CellList listed = new CellList();
    private final int[] cells = new int[Position.MAX_SIZE * Position.MAX_SIZE];

    ForcingMoves(Board board, FourChains chains) {
        this.board = board;
        this.chains = chains;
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
        listed.addForcing(board, board.mover());
        if (board.rule() == Rule.CARO || !listAlong(chain)) {
            listed.clear();
            listed.addForcing(board, board.mover());
            listByTrying(chain);
        }
        return listed.allowedOn(board);
    }

    /**
     * A stone breaks a chain by taking one of its points, or by making a four together with the blocks. Returns false
     * if the chain depends on a ban, which a stone almost anywhere can change.
     */
    private boolean listAlong(int[] chain) {
        int defender = board.mover();
        int start = board.ply();
        boolean plain = true;
        board.pass();
        for (int four : chain) {
            plain &= !board.hasDoubtfulBan(defender ^ 1, four);
            listed.add(four);
            board.play(four);
            if (Defences.againstFour(board, cells) == 0) {
                listFives(defender ^ 1);
                break;
            }
            int block = cells[0];
            if (!board.allows(block)) {
                plain = false;
                break;
            }
            listed.add(block);
            board.play(block);
            listed.addForcing(board, defender);
            listFouls(defender);
        }
        board.undoTo(start);
        board.pass();
        return plain;
    }

    private void listFives(int side) {
        for (int cell = board.nextForcing(side, Cells.NONE); cell != Cells.NONE; cell = board.nextForcing(side, cell)) {
            if (board.threat(side, cell) == Threat.FIVE) {
                listed.add(cell);
            }
        }
    }

    /** A double four that is forbidden after the blocks may be played before them. */
    private void listFouls(int side) {
        for (int count = board.canMake(side, Threat.FOUL) ? board.listLively(cells) : 0; count > 0; count--) {
            if (board.threat(side, cells[count - 1]) == Threat.FOUL) {
                listed.add(cells[count - 1]);
            }
        }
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
