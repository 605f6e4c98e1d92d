package fivefold.prover.replay;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.rules.Grid;
import fivefold.game.rules.Renju;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A board that counts each side's stones in every place where five fit, and reads all threats from those counts. */
public final class CountingBoard {
    private static final int BLACK_STONE = 1;
    private static final int WHITE_STONE = 8;
    private static final long[] STONE_KEYS =
            new SplittableRandom(19).longs(2L * Cells.COUNT).toArray();

    /** For each count, the bit of the side that has three or more stones there and the place to itself. */
    private static final byte[] NEARLY_MADE = new byte[WHITE_STONE * WHITE_STONE];

    static {
        for (int stones = 3; stones <= Fives.LENGTH; stones++) {
            NEARLY_MADE[stones * BLACK_STONE] = 1;
            NEARLY_MADE[stones * WHITE_STONE] = 2;
        }
    }

    private final Rule rule;
    private final Fives fives;
    private final Grid grid;
    private final int[] cells;
    private final byte[] stones = new byte[Cells.COUNT];
    private final byte[] counts;
    private final BitSet nearlyBlack;
    private final BitSet nearlyWhite;
    private long key;

    public CountingBoard(Position position) {
        rule = position.rule();
        fives = Fives.on(position.size());
        grid = new Grid(position.size());
        cells = grid.pointsOf(null).stream().mapToInt(Cells::of).toArray();
        counts = new byte[fives.count()];
        nearlyBlack = new BitSet(counts.length);
        nearlyWhite = new BitSet(counts.length);
        for (Side side : Side.values()) {
            position.stones(side).forEach(stone -> put(Cells.of(stone), side));
        }
    }

    void put(int cell, Side side) {
        stones[cell] = (byte) stoneOf(side);
        grid.put(Cells.toPoint(cell), side);
        count(cell, stones[cell]);
    }

    void remove(int cell) {
        count(cell, -stones[cell]);
        grid.put(Cells.toPoint(cell), null);
        stones[cell] = 0;
    }

    /** Whether a stone on a free point would win. */
    public boolean makesFive(Point point, Side side) {
        for (int five : fives.through(Cells.of(point))) {
            if (counts[five] == 4 * stoneOf(side) && wouldWin(five, side)) {
                return true;
            }
        }
        return false;
    }

    public Stream<Point> freePoints() {
        return IntStream.of(cells).filter(this::isFree).mapToObj(Cells::toPoint);
    }

    public boolean canMakeFive(Side side) {
        return fourOf(side) >= 0;
    }

    /** What a search gives after a move of that side. The board ends as it began. */
    public <T> T after(Move move, Side side, Supplier<T> search) {
        if (!(move instanceof Point point)) {
            return search.get();
        }
        put(Cells.of(point), side);
        T found = search.get();
        remove(Cells.of(point));
        return found;
    }

    /** Whether a side may play a free point, or pass. In freestyle a stone never does harm, so a pass is no defence. */
    public boolean allows(Move move, Side side) {
        return move instanceof Point point ? !forbids(Cells.of(point), side) : rule != Rule.FREESTYLE;
    }

    /** Whether a side may not play a free cell. The game's own rules decide wherever the counts leave a doubt. */
    boolean forbids(int cell, Side side) {
        return rule.restricts(side)
                && (mayMakeTwoThrees(cell) || mayMakeTwoFoursOrSix(cell))
                && Renju.foulAt(grid, Cells.toPoint(cell)) != null;
    }

    /** Whether a distant stone could forbid the cell, by making a false three real. */
    boolean isAllowedInDoubt(int cell, Side side) {
        return rule.restricts(side) && mayMakeTwoThrees(cell);
    }

    /** Every cell of the board. */
    int[] cells() {
        return cells;
    }

    boolean isFree(int cell) {
        return stones[cell] == 0;
    }

    /** A hash of the stones. */
    long key() {
        return key;
    }

    /** A place that one more stone makes a winning five of, or -1. */
    int fourOf(Side side) {
        BitSet nearly = nearlyMadeBy(side);
        for (int five = nearly.nextSetBit(0); five >= 0; five = nearly.nextSetBit(five + 1)) {
            if (counts[five] == 4 * stoneOf(side) && wouldWin(five, side)) {
                return five;
            }
        }
        return -1;
    }

    /** The free cells on which the opponent might stop that four: its gap, and in Caro its ends. */
    int[] stoppersOf(int four) {
        int gap = Cells.NONE;
        for (int cell : fives.cellsOf(four)) {
            gap = isFree(cell) ? cell : gap;
        }
        return rule != Rule.CARO
                ? new int[] {gap}
                : IntStream.concat(IntStream.of(gap), IntStream.of(fives.endsOf(four)))
                        .filter(cell -> cell != Cells.NONE && isFree(cell))
                        .toArray();
    }

    /** Gives every free cell on which a side might make a four or a five, some of them more than once. */
    void forEachFourPoint(Side side, IntConsumer action) {
        BitSet nearly = nearlyMadeBy(side);
        for (int five = nearly.nextSetBit(0); five >= 0; five = nearly.nextSetBit(five + 1)) {
            for (int cell : fives.cellsOf(five)) {
                if (isFree(cell)) {
                    action.accept(cell);
                }
            }
        }
    }

    private boolean wouldWin(int five, Side side) {
        int length = Fives.LENGTH;
        int blockedEnds = 0;
        for (int end : fives.endsOf(five)) {
            if (end != Cells.NONE && stones[end] == stoneOf(side)) {
                length++;
            } else if (end != Cells.NONE && !isFree(end)) {
                blockedEnds++;
            }
        }
        return rule.wins(side, length, blockedEnds);
    }

    /** An open three lies in two places for a five, and a line with a place for a four on it holds no three. */
    private boolean mayMakeTwoThrees(int cell) {
        int threes = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            threes +=
                    Integer.bitCount(placesWith(2, cell, direction)) > 1 && placesWith(3, cell, direction) == 0 ? 1 : 0;
        }
        return threes > 1;
    }

    /** Fours in two places side by side are one straight four. */
    private boolean mayMakeTwoFoursOrSix(int cell) {
        int fours = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            int places = placesWith(3, cell, direction);
            fours += places == 0 ? 0 : places / Integer.lowestOneBit(places) <= 0b11 ? 1 : 2;
            fours += placesWith(4, cell, direction) == 0 ? 0 : 2;
        }
        return fours > 1;
    }

    /** A bit for each place through a cell that has so many black stones and no white one. */
    private int placesWith(int blackStones, int cell, int direction) {
        int places = 0;
        for (int five : fives.through(cell, direction)) {
            places = 2 * places + (counts[five] == blackStones * BLACK_STONE ? 1 : 0);
        }
        return places;
    }

    private void count(int cell, int change) {
        key ^= STONE_KEYS[2 * cell + Math.abs(change) / WHITE_STONE];
        for (int five : fives.through(cell)) {
            int before = counts[five];
            counts[five] = (byte) (before + change);
            int changed = NEARLY_MADE[before] ^ NEARLY_MADE[before + change];
            if (changed != 0) {
                (changed == 1 ? nearlyBlack : nearlyWhite).flip(five);
            }
        }
    }

    private BitSet nearlyMadeBy(Side side) {
        return side == Side.BLACK ? nearlyBlack : nearlyWhite;
    }

    private static int stoneOf(Side side) {
        return side == Side.BLACK ? BLACK_STONE : WHITE_STONE;
    }
}
