package fivefold.engine.builtin.board;

/** What a stone would make along one line, weakest first. In the diagrams, {@code O} is an opposing stone. */
public enum Pattern {
    /** No five fits through the point. */
    DEAD,
    /** Six or more in a row, where that does not win. */
    OVERLINE,
    /** {@code OX....} */
    ONE,
    /** {@code ..X...} */
    OPEN_ONE,
    /** {@code OXX...} */
    TWO,
    /** {@code .X..X.}: one or two points make an open three. */
    OPEN_TWO,
    /** {@code ..XX..}: three or more points make an open three. */
    WIDE_TWO,
    /** {@code OXXX..} */
    THREE,
    /** {@code .XX.X.}: one point makes a four that cannot be stopped. */
    OPEN_THREE,
    /** {@code ..XXX..}: two points do. */
    WIDE_THREE,
    /** {@code OXXXX.} */
    FOUR,
    /** {@code X.XXX.X} */
    DOUBLE_FOUR,
    /** {@code .XXXX.} */
    OPEN_FOUR,
    FIVE;

    private static final Pattern[] ALL = values();

    /** One direction's pattern from a <em>cross</em>: the four patterns through a point, in four bits each. */
    public static Pattern in(int cross, int direction) {
        return ALL[(cross >>> (4 * direction)) & 15];
    }

    static Pattern of(int ordinal) {
        return ALL[ordinal];
    }

    static int openThreesIn(int cross) {
        int threes = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            threes += in(cross, direction).isOpenThree() ? 1 : 0;
        }
        return threes;
    }

    boolean isOpenThree() {
        return this == OPEN_THREE || this == WIDE_THREE;
    }

    public boolean isAtLeast(Pattern other) {
        return ordinal() >= other.ordinal();
    }
}
