package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Cells;
import java.util.Arrays;

/**
 * A cell's <em>ring</em> is the eight places a knight's move away, two bits each as in a neighbourhood. Stones there lie
 * on none of the cell's lines, but on lines that cross them close by. A ring shares its number with its rotations and
 * mirror images, and takes places off the board for free ones.
 */
public final class KnightRings {
    /** Of the 3^8 rings, so many differ by more than a rotation or a mirror. */
    public static final int RINGS = 873;

    static final int PLACES = 8;

    // Clockwise, so that a quarter turn moves each place by two.
    private static final int[] ACROSS = {1, 2, 2, 1, -1, -2, -2, -1};
    private static final int[] UP = {2, 1, -1, -2, -2, -1, 1, 2};

    private static final int LOW_BITS = 0x5555;
    private static final int HALVES = 81;

    /** Four places as a number in base 3. */
    private static final byte[] HALF_NUMBERS = new byte[256];

    private static final short[] NUMBERS = new short[HALVES * HALVES];
    private static final int[] EXAMPLES = new int[RINGS];
    private static final int[] OFFSETS = new int[PLACES];

    static {
        Arrays.setAll(OFFSETS, place -> Cells.at(ACROSS[place], UP[place]));
        int[] halves = new int[HALVES];
        for (int half = 1; half < HALF_NUMBERS.length; half++) {
            HALF_NUMBERS[half] = (byte) (3 * HALF_NUMBERS[half >>> 2] + (half & 3) % Neighbourhoods.EDGE);
        }
        Arrays.setAll(halves, n -> (n % 3) | ((n / 3 % 3) << 2) | ((n / 9 % 3) << 4) | ((n / 27) << 6));
        short number = 0;
        for (int index = 1; index < NUMBERS.length; index++) {
            if (NUMBERS[index] == 0) {
                numberImages(halves[index % HALVES] | (halves[index / HALVES] << 8), ++number);
            }
        }
    }

    private KnightRings() {}

    /** The ring of each cell on an empty board. */
    public static int[] ofEmptyBoard(int size) {
        int[] rings = new int[Cells.COUNT];
        for (int place = 0; place < PLACES; place++) {
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    int across = column + ACROSS[place];
                    int up = row + UP[place];
                    if (Math.min(across, up) < 0 || Math.max(across, up) >= size) {
                        rings[Cells.at(column, row)] |= Neighbourhoods.EDGE << (2 * place);
                    }
                }
            }
        }
        return rings;
    }

    /** Shows a new stone to the free cells in its ring. */
    public static void put(int[] rings, int cell, int side) {
        for (int places = freePlaces(rings[cell]); places != 0; places &= places - 1) {
            int bit = Integer.numberOfTrailingZeros(places);
            rings[neighbour(cell, bit)] |= seenFrom(bit, side);
        }
    }

    public static int number(int ring) {
        return NUMBERS[index(ring)];
    }

    /** One of the rings that have this number. */
    public static int example(int number) {
        return EXAMPLES[number];
    }

    /** The low bit of each free place. */
    static int freePlaces(int ring) {
        return ~(ring | (ring >>> 1)) & LOW_BITS;
    }

    static int neighbour(int cell, int bit) {
        return cell + OFFSETS[bit >>> 1];
    }

    /** What a stone adds to the ring of the neighbour at this place of its own ring. */
    static int seenFrom(int bit, int side) {
        return (side + 1) << (bit ^ 8);
    }

    private static int index(int ring) {
        return HALF_NUMBERS[ring & 0xFF] + HALVES * HALF_NUMBERS[ring >>> 8];
    }

    private static void numberImages(int ring, short number) {
        EXAMPLES[number] = ring;
        int image = ring;
        for (int turn = 0; turn < 4; turn++) {
            image = (char) ((image << 4) | (image >>> 12));
            // Reversing the bits reverses the places, and also swaps the two bits of each.
            int reversed = Integer.reverse(image) >>> 16;
            NUMBERS[index(image)] = number;
            NUMBERS[index(((reversed & LOW_BITS) << 1) | ((reversed >>> 1) & LOW_BITS))] = number;
        }
    }
}
