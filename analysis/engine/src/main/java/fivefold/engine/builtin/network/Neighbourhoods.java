package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Cells;
import java.util.Arrays;

/**
 * A <em>neighbourhood</em> is what a cell sees: eight arms of four places, in a {@code long}. A place takes two bits, and is free,
 * black, white or off the board. The two arms of a direction make a <em>line</em>, and each line that can occur has a
 * number, which it shares with its mirror image.
 */
public final class Neighbourhoods {
    public static final int REACH = 4;
    public static final int EDGE = 3;

    /** An arm is stones and gaps up to the edge: 1 + 3 + 9 + 27 + 81 kinds. */
    private static final int ARMS = 121;

    public static final int LINES = ARMS * (ARMS + 1) / 2;

    private static final long LOW_BITS = 0x5555_5555_5555_5555L;
    private static final int[] ARM_NUMBERS = new int[256];
    private static final int[] OFFSETS = new int[Long.SIZE];

    static {
        int number = 0;
        for (int arm = 0; arm < ARM_NUMBERS.length; arm++) {
            ARM_NUMBERS[arm] = isArm(arm) ? number++ : 0;
        }
        Arrays.setAll(OFFSETS, bit -> Cells.along(0, direction(bit), distance(bit)));
    }

    private Neighbourhoods() {}

    /** The neighbourhood of each cell on an empty board. */
    public static long[] ofEmptyBoard(int size) {
        long[] neighbourhoods = new long[Cells.COUNT];
        for (int bit = 0; bit < Long.SIZE; bit += 2) {
            int across = direction(bit) == 1 ? 0 : distance(bit);
            int up = (OFFSETS[bit] - across) / Cells.along(0, 1, 1);
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    if (Math.min(column + across, row + up) < 0 || Math.max(column + across, row + up) >= size) {
                        neighbourhoods[Cells.at(column, row)] |= (long) EDGE << bit;
                    }
                }
            }
        }
        return neighbourhoods;
    }

    /** Shows a new stone to the free cells in its neighbourhood. */
    public static void put(long[] neighbourhoods, int cell, int side) {
        for (long places = freePlaces(neighbourhoods[cell]); places != 0; places &= places - 1) {
            int bit = Long.numberOfTrailingZeros(places);
            neighbourhoods[neighbour(cell, bit)] |= seenFrom(bit, side);
        }
    }

    /** Whether these eight bits can occur: all that lies past the edge is edge. */
    public static boolean isArm(int arm) {
        int edges = arm & (arm >>> 1) & 0x55;
        return edges == (0x55 & -Integer.lowestOneBit(edges));
    }

    /** The number of the line in one direction. */
    public static int line(long neighbourhood, int direction) {
        int first = ARM_NUMBERS[(int) (neighbourhood >>> (16 * direction)) & 0xFF];
        int second = ARM_NUMBERS[(int) (neighbourhood >>> (16 * direction + 8)) & 0xFF];
        int greater = Math.max(first, second);
        return ((greater * (greater + 1)) >>> 1) + Math.min(first, second);
    }

    /** The low bit of each free place. */
    static long freePlaces(long neighbourhood) {
        return ~(neighbourhood | (neighbourhood >>> 1)) & LOW_BITS;
    }

    static int direction(int bit) {
        return bit >>> 4;
    }

    static int neighbour(int cell, int bit) {
        return cell + OFFSETS[bit];
    }

    /** What a stone adds to the neighbourhood of the neighbour at this place of its own neighbourhood. */
    static long seenFrom(int bit, int side) {
        return (side + 1L) << (bit ^ 8);
    }

    private static int distance(int bit) {
        return ((bit & 8) == 0 ? -1 : 1) * (1 + (bit & 7) / 2);
    }
}
