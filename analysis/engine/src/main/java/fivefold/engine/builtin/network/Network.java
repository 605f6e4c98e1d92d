package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One rule's weights. Threads share it.
 *
 * <p>Each line and each {@linkplain KnightRings ring} has a <em>row</em> of numbers. A free cell adds up the rows of its
 * four lines and its ring, clips the sum to between 0 and {@link #CEILING}, and squares it. Those are the cell's features;
 * a {@link Head} makes values and promises of them.
 */
public final class Network {
    /** The first half is the board as Black sees it, and the second as White does. */
    public static final int FEATURES = 96;

    /** What stands for 1 in a row. */
    public static final int ONE = 32;

    public static final int CEILING = 4 * ONE;

    /** A square is shifted so far, which makes the greatest feature twice the ceiling. */
    public static final int SQUARE_SHIFT = 6;

    /** A straight line and a diagonal one with the same stones have rows of their own. The rings' rows follow. */
    public static final int LINE_ROWS = 2 * Neighbourhoods.LINES;

    public static final int ROWS = LINE_ROWS + KnightRings.RINGS;
    public static final int ROWS_A_CELL = Cells.DIRECTIONS + 1;

    // Two rows follow the learned ones: one that changes nothing, and one that takes every feature below zero.
    static final int BLANK = ROWS * FEATURES;
    static final int BURIED = BLANK + FEATURES;

    private static final Map<Rule, Network> SHIPPED = new ConcurrentHashMap<>();

    final short[] rows = new short[BURIED + FEATURES];
    private final List<Head> heads;

    /** Takes the rows one after another, and a head for each side to move. */
    public Network(byte[] learned, List<Head> heads) {
        for (int index = 0; index < BLANK; index++) {
            rows[index] = learned[index];
        }
        Arrays.fill(rows, BURIED, rows.length, (short) (ROWS_A_CELL * Byte.MIN_VALUE));
        this.heads = List.copyOf(heads);
    }

    public static Network of(Rule rule) {
        return SHIPPED.computeIfAbsent(rule, NetworkFile::shipped);
    }

    public static int row(long neighbourhood, int direction) {
        return (direction >>> 1) * Neighbourhoods.LINES + Neighbourhoods.line(neighbourhood, direction);
    }

    public static int ringRow(int ring) {
        return LINE_ROWS + KnightRings.number(ring);
    }

    /** One feature of a row. */
    public int weight(int row, int feature) {
        return rows[row * FEATURES + feature];
    }

    /** Differs between any two generations of weights, as learning moves the rows. */
    public String fingerprint() {
        return Integer.toHexString(Arrays.hashCode(rows));
    }

    public Head head(int mover) {
        return heads.get(mover);
    }
}
