package fivefold.engine.builtin.board;

import fivefold.game.Position;
import java.util.Arrays;
import java.util.BitSet;

/** A reusable list of different cells. */
public final class CellList {
    private final int[] cells = new int[Position.MAX_SIZE * Position.MAX_SIZE];
    private final BitSet members = new BitSet(Cells.COUNT);
    private int size;

    public void clear() {
        members.clear();
        size = 0;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return cells[index];
    }

    public void add(int cell) {
        if (!members.get(cell)) {
            members.set(cell);
            cells[size++] = cell;
        }
    }

    public void addAll(int[] others, int count) {
        for (int index = 0; index < count; index++) {
            add(others[index]);
        }
    }

    /** Adds the cells where a side makes a four or a five. */
    public void addForcing(Board board, int side) {
        for (int cell = board.nextForcing(side, Cells.NONE); cell != Cells.NONE; cell = board.nextForcing(side, cell)) {
            add(cell);
        }
    }

    /** Those that the side to move may play. */
    public short[] allowedOn(Board board) {
        short[] allowed = new short[size];
        int count = 0;
        for (int index = 0; index < size; index++) {
            if (board.allows(cells[index])) {
                allowed[count++] = (short) cells[index];
            }
        }
        return count == size ? allowed : Arrays.copyOf(allowed, count);
    }
}
