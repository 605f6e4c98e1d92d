package fivefold.formats.yixin;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position as it is stored: rule, width and height, then a pair of coordinates for each of Black's turns and for each
 * of White's. Keys sort as Rapfi's table does.
 */
final class DbKey implements Comparable<DbKey> {
    static final int HEADER_BYTES = 3;

    /** That of the record which declares the encoding. */
    static final DbKey DECLARATION = new DbKey(new byte[HEADER_BYTES]);

    private static final List<Rule> RULES = List.of(Rule.FREESTYLE, Rule.STANDARD, Rule.RENJU);
    private static final int LARGEST_SIDE = 32;
    private static final char PASS = 0xFFFF;

    private final byte[] bytes;

    private DbKey(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Null unless the bytes are a position. */
    static @Nullable DbKey parse(byte[] bytes) {
        DbKey key = new DbKey(bytes);
        return bytes.length >= HEADER_BYTES && bytes.length % 2 == 1 && key.hasValidHeader() && key.hasValidStones()
                ? key
                : null;
    }

    /** The position after the turns, Black's first, as a view shows it. */
    static DbKey of(Position board, List<Move> turns, Symmetry view) {
        int size = board.size();
        int blacks = (turns.size() + 1) / 2;
        char[] cells = new char[turns.size()];
        for (int i = 0; i < cells.length; i++) {
            cells[i % 2 * blacks + i / 2] =
                    turns.get(i) instanceof Point point ? (char) cellOf(view.apply(point, size), size) : PASS;
        }
        Arrays.sort(cells, 0, blacks);
        Arrays.sort(cells, blacks, cells.length);
        ByteBuffer key = ByteBuffer.allocate(HEADER_BYTES + 2 * cells.length);
        key.put((byte) RULES.indexOf(holds(board.rule()) ? board.rule() : Rule.STANDARD))
                .put((byte) size)
                .put((byte) size);
        for (char cell : cells) {
            key.putChar(cell);
        }
        return new DbKey(key.array());
    }

    static boolean holds(Rule rule) {
        return RULES.contains(rule);
    }

    /** A byte for the column and one for the row from the top. */
    static int cellOf(Point point, int size) {
        return point.column() << 8 | (size - 1 - point.row());
    }

    /** Null for a pass, or for a cell off the board. */
    static @Nullable Point pointOf(int cell, int size) {
        return cell >> 8 < size && (cell & 0xFF) < size ? Point.of(cell >> 8, size - 1 - (cell & 0xFF)) : null;
    }

    byte[] bytes() {
        return bytes;
    }

    Rule rule() {
        return RULES.get(bytes[0]);
    }

    int size() {
        return bytes[1];
    }

    /** Whether Fivefold has such a board. */
    boolean isPlayable() {
        return bytes[1] == bytes[2] && size() >= Position.MIN_SIZE && size() <= Position.MAX_SIZE;
    }

    /** The same for all keys of one rule and size. */
    int board() {
        return bytes[0] << 16 | bytes[1] << 8 | bytes[2];
    }

    /** The number of turns taken, passes included. */
    int turns() {
        return (bytes.length - HEADER_BYTES) / 2;
    }

    Side sideAt(int index) {
        return index < (turns() + 1) / 2 ? Side.BLACK : Side.WHITE;
    }

    /** Of a playable key. */
    Move moveAt(int index) {
        Point point = pointOf(cellAt(index), size());
        return point == null ? Move.PASS : point;
    }

    /** Of a playable key. */
    Position position() {
        return Position.setUp(rule(), size(), stones(Side.BLACK), stones(Side.WHITE), Side.BLACK.after(turns()));
    }

    private List<Point> stones(Side side) {
        List<Point> stones = new ArrayList<>();
        for (int i = 0; i < turns(); i++) {
            if (sideAt(i) == side && moveAt(i) instanceof Point stone) {
                stones.add(stone);
            }
        }
        return stones;
    }

    private int cellAt(int index) {
        return (bytes[HEADER_BYTES + 2 * index] & 0xFF) << 8 | (bytes[HEADER_BYTES + 2 * index + 1] & 0xFF);
    }

    private boolean hasValidHeader() {
        return (bytes[0] & 0xFF) < RULES.size()
                && (bytes[1] & 0xFF) <= LARGEST_SIDE
                && (bytes[2] & 0xFF) <= LARGEST_SIDE
                && turns() <= bytes[1] * bytes[2];
    }

    private boolean hasValidStones() {
        BitSet taken = new BitSet(bytes[1] * bytes[2]);
        for (int i = 0; i < turns(); i++) {
            int cell = cellAt(i);
            if (cell != PASS) {
                int index = (cell >> 8) * bytes[2] + (cell & 0xFF);
                if (cell >> 8 >= bytes[1] || (cell & 0xFF) >= bytes[2] || taken.get(index)) {
                    return false;
                }
                taken.set(index);
            }
        }
        return true;
    }

    @Override
    public int compareTo(DbKey other) {
        if (board() != other.board()) {
            return Integer.compare(board(), other.board());
        }
        return turns() != other.turns()
                ? Integer.compare(turns(), other.turns())
                : Arrays.compareUnsigned(bytes, other.bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DbKey that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }
}
