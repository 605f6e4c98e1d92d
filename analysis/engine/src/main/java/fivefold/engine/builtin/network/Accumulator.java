package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.Arrays;

/**
 * The first layer for one board: each free cell's sum of rows, and the total of their features less that of an empty
 * board. It catches up with the board only when asked, so the moves of a chain of fours cost it nothing.
 *
 * <p>Sums lie in the slots of a stack. A move pushes new totals and a new sum for each cell that sees it, so taking it
 * back only points those cells at their earlier slots.
 */
final class Accumulator {
    private static final int FEATURES = Network.FEATURES;
    private static final int SLOTS_A_MOVE = 2 + 2 * Cells.DIRECTIONS * Neighbourhoods.REACH + KnightRings.PLACES;
    private static final int MOVES_AT_FIRST = 24;

    private final Network network;
    private final Board board;
    private final int[] slotOfCell = new int[Cells.COUNT];
    private final int[] changes = new int[Kernel.CHANGE * SLOTS_A_MOVE];

    /** For each ply, its stone as the board gives it, and the slot of its totals. */
    private final int[] stones = new int[Board.MAX_MOVES];

    private final int[] totalSlots = new int[Board.MAX_MOVES + 1];

    private short[] sums;

    // For each slot: its neighbourhood, its ring, its cell, and the slot that the cell had before.
    private long[] neighbourhoods;
    private int[] rings;
    private int[] cells;
    private int[] earlierSlots;

    private int slots;
    private int ply;

    /** The board must be at the position. */
    Accumulator(Network network, Position position, Board board) {
        this.network = network;
        this.board = board;
        int room = position.size() * position.size() + MOVES_AT_FIRST * SLOTS_A_MOVE;
        sums = new short[room * FEATURES];
        neighbourhoods = new long[room];
        rings = new int[room];
        cells = new int[room];
        earlierSlots = new int[room];
        slots = 1;

        long[] seen = Neighbourhoods.ofEmptyBoard(position.size());
        int[] around = KnightRings.ofEmptyBoard(position.size());
        for (int row = 0; row < position.size(); row++) {
            for (int column = 0; column < position.size(); column++) {
                int cell = Cells.at(column, row);
                fill(cell, seen[cell], around[cell]);
            }
        }
        Arrays.fill(sums, 0, FEATURES, (short) 0);
        for (Side side : Side.values()) {
            position.stones(side).forEach(stone -> settle(Cells.of(stone), side.ordinal()));
        }
    }

    /** Brings the sums up to the board's position. */
    void catchUp() {
        int common = 0;
        while (common < Math.min(ply, board.ply()) && stones[common] == board.stone(common)) {
            common++;
        }
        if (common < ply) {
            popTo(totalSlots[common + 1]);
        }
        for (ply = common; ply < board.ply(); ply++) {
            stones[ply] = board.stone(ply);
            totalSlots[ply + 1] = slots;
            push(stones[ply] >>> 1, stones[ply] & 1);
        }
    }

    /** Writes the totals as the head of the side to move takes them. */
    void readTotals(float[] out) {
        int offset = totalSlots[ply] * FEATURES;
        int mover = board.mover();
        for (int feature = 0; feature < FEATURES; feature++) {
            out[feature] = sums[offset + Head.turned(feature, mover)] * (Head.TOTALS_SCALE / Network.ONE);
        }
    }

    /** Writes how well the features of each of so many free cells suit a taste. */
    void taste(short[] taste, int[] freeCells, int count, int[] out) {
        for (int index = 0; index < count; index++) {
            out[index] = slotOfCell[freeCells[index]] * FEATURES;
        }
        Kernels.current().taste(sums, taste, out, count);
    }

    private void fill(int cell, long neighbourhood, int ring) {
        int slot = newSlot(cell, neighbourhood, ring);
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            note(
                    Kernel.CHANGE * direction,
                    slot,
                    slot,
                    Network.row(neighbourhood, direction) * FEATURES,
                    Network.BLANK);
        }
        note(Kernel.CHANGE * Cells.DIRECTIONS, slot, slot, Network.ringRow(ring) * FEATURES, Network.BLANK);
        Kernels.current().revise(network.rows, sums, changes, Kernel.CHANGE * Network.ROWS_A_CELL, 0, 0);
    }

    /** Places a stone for good, and frees its slots by moving what they hold to the earlier ones. */
    private void settle(int cell, int side) {
        int first = slots;
        push(cell, side);
        System.arraycopy(sums, first * FEATURES, sums, 0, FEATURES);
        for (int slot = first + 2; slot < slots; slot++) {
            System.arraycopy(sums, slot * FEATURES, sums, earlierSlots[slot] * FEATURES, FEATURES);
            neighbourhoods[earlierSlots[slot]] = neighbourhoods[slot];
            rings[earlierSlots[slot]] = rings[slot];
        }
        popTo(first);
    }

    private void push(int stone, int side) {
        if (slots + SLOTS_A_MOVE > neighbourhoods.length) {
            grow();
        }
        // The totals belong to no cell, but a slot that names one can be popped like any other.
        int totals = newSlot(stone, 0, 0);
        int covered = earlierSlots[totals];
        note(0, covered, newSlot(stone, 0, 0), Network.BURIED, Network.BLANK);
        int length = Kernel.CHANGE;
        for (long places = Neighbourhoods.freePlaces(neighbourhoods[covered]); places != 0; places &= places - 1) {
            int bit = Long.numberOfTrailingZeros(places);
            int cell = Neighbourhoods.neighbour(stone, bit);
            int slot = slotOfCell[cell];
            long before = neighbourhoods[slot];
            long after = before | Neighbourhoods.seenFrom(bit, side);
            int gained = Network.row(after, Neighbourhoods.direction(bit)) * FEATURES;
            int lost = Network.row(before, Neighbourhoods.direction(bit)) * FEATURES;
            note(length, slot, newSlot(cell, after, rings[slot]), gained, lost);
            length += Kernel.CHANGE;
        }
        for (int places = KnightRings.freePlaces(rings[covered]); places != 0; places &= places - 1) {
            int bit = Integer.numberOfTrailingZeros(places);
            int cell = KnightRings.neighbour(stone, bit);
            int slot = slotOfCell[cell];
            int after = rings[slot] | KnightRings.seenFrom(bit, side);
            int gained = Network.ringRow(after) * FEATURES;
            int lost = Network.ringRow(rings[slot]) * FEATURES;
            note(length, slot, newSlot(cell, neighbourhoods[slot], after), gained, lost);
            length += Kernel.CHANGE;
        }
        Kernels.current().revise(network.rows, sums, changes, length, totalSlots[ply] * FEATURES, totals * FEATURES);
    }

    private void popTo(int first) {
        while (slots > first) {
            slots--;
            slotOfCell[cells[slots]] = earlierSlots[slots];
        }
    }

    private int newSlot(int cell, long neighbourhood, int ring) {
        rings[slots] = ring;
        neighbourhoods[slots] = neighbourhood;
        cells[slots] = cell;
        earlierSlots[slots] = slotOfCell[cell];
        slotOfCell[cell] = slots;
        return slots++;
    }

    private void note(int at, int source, int target, int gained, int lost) {
        changes[at] = source * FEATURES;
        changes[at + 1] = target * FEATURES;
        changes[at + 2] = gained;
        changes[at + 3] = lost;
    }

    private void grow() {
        int room = 2 * neighbourhoods.length;
        sums = Arrays.copyOf(sums, room * FEATURES);
        neighbourhoods = Arrays.copyOf(neighbourhoods, room);
        rings = Arrays.copyOf(rings, room);
        cells = Arrays.copyOf(cells, room);
        earlierSlots = Arrays.copyOf(earlierSlots, room);
    }
}
