package fivefold.engine.builtin.board;

/**
 * Eleven places of a line in an {@code int}, two bits each, addressed by their offset from the middle one. A five
 * through the middle reaches four places out; the fifth shows whether it is an overline, or capped in Caro.
 */
public final class Window {
    public static final int REACH = 5;
    static final int MASK = (1 << (2 * (2 * REACH + 1))) - 1;
    public static final int FREE = 0;
    public static final int EDGE = 3;

    private static final int LOW_BITS = 0x5555_5555 & MASK;

    private Window() {}

    static int stoneOf(int side) {
        return side + 1;
    }

    static int at(int window, int offset) {
        return (window >>> shift(offset)) & 3;
    }

    static boolean isFree(int window, int offset) {
        return at(window, offset) == FREE;
    }

    public static int with(int window, int offset, int side) {
        return window | (stoneOf(side) << shift(offset));
    }

    /** The window with the edge at an offset and at every place further in the direction of {@code step}. */
    public static int withEdgeFrom(int window, int offset, int step) {
        return window | (step > 0 ? MASK & (-1 << shift(offset)) : (1 << shift(offset + 1)) - 1);
    }

    /** One bit for each free place, to be read with {@link #firstOffset}. */
    static int freePlaces(int window) {
        return ~(window | (window >>> 1)) & LOW_BITS;
    }

    static int firstOffset(int places) {
        return (Integer.numberOfTrailingZeros(places) >>> 1) - REACH;
    }

    /** Both bits of every place up to {@code reach} from the middle. */
    static int within(int reach) {
        return ((1 << (2 * (2 * reach + 1))) - 1) << shift(-reach);
    }

    private static int shift(int offset) {
        return 2 * (offset + REACH);
    }
}
