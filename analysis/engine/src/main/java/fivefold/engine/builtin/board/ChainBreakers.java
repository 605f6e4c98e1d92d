package fivefold.engine.builtin.board;

import fivefold.game.Position;
import fivefold.game.Rule;

/**
 * The cells on which the side to move could break the opponent's winning chain of fours. A stone does that by taking one
 * of the chain's points, or by making a four, alone or together with the blocks. Like {@link Defences}, the list may hold
 * a cell too many but never one too few.
 */
public final class ChainBreakers {
    private final Board board;
    private final int[] cells = new int[Position.MAX_SIZE * Position.MAX_SIZE];

    public ChainBreakers(Board board) {
        this.board = board;
    }

    /** Returns false if the chain depends on a ban or on Caro's caps, which a stone almost anywhere can change. */
    public boolean list(int[] chain, CellList out) {
        int defender = board.mover();
        int start = board.ply();
        boolean plain = board.rule() != Rule.CARO;
        out.addForcing(board, defender);
        board.pass();
        for (int index = 0; index < chain.length && plain; index++) {
            plain = !board.hasDoubtfulBan(defender ^ 1, chain[index]);
            out.add(chain[index]);
            board.play(chain[index]);
            if (Defences.againstFour(board, cells) == 0) {
                addFives(defender ^ 1, out);
                break;
            }
            plain &= board.allows(cells[0]);
            out.add(cells[0]);
            board.play(cells[0]);
            out.addForcing(board, defender);
            addFouls(defender, out);
        }
        board.undoTo(start);
        board.pass();
        return plain;
    }

    private void addFives(int side, CellList out) {
        for (int cell = board.nextForcing(side, Cells.NONE); cell != Cells.NONE; cell = board.nextForcing(side, cell)) {
            if (board.threat(side, cell) == Threat.FIVE) {
                out.add(cell);
            }
        }
    }

    /** A double four that is forbidden after the blocks may be played before them. */
    private void addFouls(int side, CellList out) {
        for (int count = board.canMake(side, Threat.FOUL) ? board.listLively(cells) : 0; count > 0; count--) {
            if (board.threat(side, cells[count - 1]) == Threat.FOUL) {
                out.add(cells[count - 1]);
            }
        }
    }
}
