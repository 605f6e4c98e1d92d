package fivefold.engine.builtin.board;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A position that knows, for every free cell and both sides, what a stone there would make. A move rereads only the
 * cells on its four lines, and allocates nothing. Sides are 0 and 1, so {@code side ^ 1} is the opponent.
 */
public final class Board {
    public static final int BLACK = 0;
    public static final int WHITE = 1;

    /** How many moves can be played on a board that is made for a search. */
    public static final int MAX_MOVES = 160;

    private static final int CHANGES_A_MOVE = Cells.DIRECTIONS * 2 * Window.REACH;
    private static final int BOTH_PATTERNS = 0x000F_000F;
    private static final int OUTLOOKS_SHIFT = 32;
    private static final int CELL_SHIFT = 48;
    private static final long[] STONE_KEYS =
            new SplittableRandom(5).longs(2 * Cells.COUNT).toArray();
    private static final long TURN_KEY = 0x9E37_79B9_7F4A_7C15L;

    private final Rule rule;
    private final PatternTable table;

    private final PackedLines lines;

    /** From the lowest bits: Black's cross, White's, their outlooks and the cell itself. Stale under a stone. */
    private final long[] states = new long[Cells.COUNT];

    /** The earlier states of the cells whose outlooks the move in hand has changed. */
    private final long[] recounted = new long[CHANGES_A_MOVE + 1];

    // What undo needs: the counts and a stone for each ply, and a trail of overwritten states.
    private final ThreatCounts[] countsAtPly;
    private final int[] stones;
    private final int[] trailStarts;
    private final long[] trail;
    private int trailEnd;

    private ThreatCounts counts;
    private int ply;
    private int mover;
    private int freeCells;
    private long key;

    /** A board that can be played until it is full. */
    public Board(Position position) {
        this(position, position.size() * position.size() - position.stoneCount());
    }

    public Board(Position position, int mostMoves) {
        countsAtPly = new ThreatCounts[mostMoves + 1];
        stones = new int[mostMoves];
        trailStarts = new int[mostMoves];
        trail = new long[CHANGES_A_MOVE * mostMoves];
        rule = position.rule();
        table = PatternTable.of(rule);
        lines = new PackedLines(table, position.size());
        Arrays.setAll(countsAtPly, index -> new ThreatCounts());
        counts = countsAtPly[0];
        mover = position.toMove().ordinal();
        key = new SplittableRandom(100L * position.size() + rule.ordinal() + 1000).nextLong() ^ (mover * TURN_KEY);
        for (Side side : Side.values()) {
            for (Point stone : position.stones(side)) {
                toggleStone(Cells.of(stone), side.ordinal());
            }
        }
        for (Point point : position.freePoints()) {
            int cell = Cells.of(point);
            states[cell] = state(cell, lines.cross(BLACK, cell) | (lines.cross(WHITE, cell) << 16));
            counts.toggleFree(cell);
            counts.replace(cell, 0, outlooksIn(states[cell]));
        }
        freeCells = position.size() * position.size() - position.stoneCount();
    }

    public Rule rule() {
        return rule;
    }

    public int mover() {
        return mover;
    }

    /** The number of moves played since the board was made. */
    public int ply() {
        return ply;
    }

    public int freeCells() {
        return freeCells;
    }

    /** A hash of the stones, the turn, the rule and the size. */
    public long key() {
        return key;
    }

    /** The key that a move on a free cell would lead to. */
    public long keyAfter(int cell) {
        return key ^ STONE_KEYS[2 * cell + mover] ^ TURN_KEY;
    }

    /** The last move for 1, the one before it for 2; {@link Cells#NONE} if the board saw none. */
    public int recentMove(int pliesAgo) {
        return pliesAgo <= ply ? stones[ply - pliesAgo] >>> 1 : Cells.NONE;
    }

    /** Twice the cell of an earlier move, plus its side. */
    public int stone(int earlierPly) {
        return stones[earlierPly];
    }

    /** Plays a free cell. It is for the caller to notice a five or a foul. */
    public void play(int cell) {
        stones[ply] = 2 * cell + mover;
        trailStarts[ply] = trailEnd;
        countsAtPly[++ply].copyFrom(counts);
        counts = countsAtPly[ply];
        counts.toggleFree(cell);
        counts.replace(cell, outlooksIn(states[cell]), 0);
        toggleStone(cell, mover);
        freeCells--;
        int changed = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            changed = rereadAround(cell, direction, changed);
        }
        while (changed > 0) {
            long before = recounted[--changed];
            counts.replace(cellIn(before), outlooksIn(before), outlooksIn(states[cellIn(before)]));
        }
        changeTurn();
    }

    public void undo() {
        changeTurn();
        counts = countsAtPly[--ply];
        for (int index = trailStarts[ply]; index < trailEnd; index++) {
            states[cellIn(trail[index])] = trail[index];
        }
        trailEnd = trailStarts[ply];
        toggleStone(stones[ply] >>> 1, mover);
        freeCells++;
    }

    /** Takes back all but so many moves. */
    public void undoTo(int earlierPly) {
        while (ply > earlierPly) {
            undo();
        }
    }

    /** Gives the turn away, or takes it back. It counts as no move. */
    public void pass() {
        changeTurn();
    }

    /** The four patterns that a stone on a free cell would make; see {@link Pattern#in}. */
    public int cross(int side, int cell) {
        return (int) (states[cell] >>> (16 * side)) & 0xFFFF;
    }

    public Threat threat(int side, int cell) {
        return Threat.of(threatIndex(side, cell));
    }

    /** The ordinal of {@link #threat}. */
    public int threatIndex(int side, int cell) {
        return Outlooks.threatIn(outlooksIn(states[cell]) >>> (Byte.SIZE * side));
    }

    /** Whether the side to move may play a free cell. */
    public boolean allows(int cell) {
        return !restricts(mover) || !Bans.forbids(lines, cell, cross(BLACK, cell));
    }

    /** Whether a distant stone could decide if this side may play the cell, by making a false three real. */
    public boolean hasDoubtfulBan(int side, int cell) {
        return restricts(side) && Pattern.openThreesIn(cross(side, cell)) > 1;
    }

    /** Whether any cell looks forbidden to Black. */
    public boolean hasBans() {
        return canMake(BLACK, Threat.FOUL) || canMake(BLACK, Threat.LIKELY_FOUL);
    }

    public boolean isFree(int cell) {
        return counts.isFree(cell);
    }

    public boolean restricts(int side) {
        return side == BLACK && rule == Rule.RENJU;
    }

    /** The ordinal of the strongest threat that a side could make. */
    public int strongest(int side) {
        return counts.strongest(side);
    }

    /** On how many cells a side could make the threat. */
    public int count(int side, Threat threat) {
        return counts.threats(side, threat.ordinal());
    }

    public boolean canMake(int side, Threat threat) {
        return count(side, threat) > 0;
    }

    /** Whether neither side has room for a five, as on a full board. */
    public boolean isDrawn() {
        return counts.alive() == 0;
    }

    /** The next cell where a side makes a four or five. Start after {@link Cells#NONE}, which also marks the end. */
    public int nextForcing(int side, int after) {
        return counts.nextForcing(side, after);
    }

    /** The first cell where a side makes this kind of four or a five, or {@link Cells#NONE}. */
    public int firstForcing(int side, Threat threat) {
        int cell = nextForcing(side, Cells.NONE);
        while (cell != Cells.NONE && threat(side, cell) != threat) {
            cell = nextForcing(side, cell);
        }
        return cell;
    }

    /** Lists the free cells where either side makes at least a lead, and returns their number. */
    public int listLively(int[] out) {
        return counts.list(true, out);
    }

    /** Lists all the other free cells, and returns their number. */
    public int listIdle(int[] out) {
        return counts.list(false, out);
    }

    PackedLines lines() {
        return lines;
    }

    private void changeTurn() {
        mover ^= 1;
        key ^= TURN_KEY;
    }

    private void toggleStone(int cell, int side) {
        lines.toggle(cell, side);
        key ^= STONE_KEYS[2 * cell + side];
    }

    /** Adds to the first so many of {@link #recounted}, and returns their new number. It avoids unpredictable branches. */
    private int rereadAround(int stone, int direction, int changedSoFar) {
        long line = lines.line(stone, direction);
        int place = PackedLines.place(stone, direction);
        int shift = 4 * direction;
        int changed = changedSoFar;
        int end = trailEnd;
        int places = Window.freePlaces(PackedLines.windowAt(line, place)) & table.relevantPlaces();
        for (; places != 0; places &= places - 1) {
            int offset = Window.firstOffset(places);
            int cell = Cells.along(stone, direction, offset);
            long before = states[cell];
            int patterns = table.patterns(PackedLines.windowAt(line, place + offset));
            long after = state(cell, ((int) before & ~(BOTH_PATTERNS << shift)) | (patterns << shift));
            states[cell] = after;
            trail[end++] = before;
            recounted[changed] = before;
            changed += -outlooksIn(before ^ after) >>> 31;
        }
        trailEnd = end;
        return changed;
    }

    private long state(int cell, int crosses) {
        return Integer.toUnsignedLong(crosses)
                | ((long) table.outlooks(crosses) << OUTLOOKS_SHIFT)
                | ((long) cell << CELL_SHIFT);
    }

    private static int outlooksIn(long state) {
        return (char) (state >>> OUTLOOKS_SHIFT);
    }

    private static int cellIn(long state) {
        return (int) (state >>> CELL_SHIFT);
    }
}
