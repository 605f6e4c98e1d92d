package fivefold.game.symmetry;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.rules.Zobrist;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;

/** A position's key that follows the moves of a line, at a small part of the cost of working it out anew. */
public final class RunningKey {
    /** Prefers the upper right, where openings are customarily written. */
    private static final Comparator<Point> CUSTOM =
            Comparator.comparingInt(Point::row).thenComparingInt(Point::column);

    private final int size;
    private final Side toMove;
    private final long turn;
    /** One for each of {@link Symmetries#ALL}. */
    private final long[] hashes;

    private final long least;

    private RunningKey(int size, Side toMove, long turn, long[] hashes) {
        this.size = size;
        this.toMove = toMove;
        this.turn = turn;
        this.hashes = hashes;
        long found = Long.MAX_VALUE;
        for (long hash : hashes) {
            found = Math.min(found, hash);
        }
        this.least = found;
    }

    public static RunningKey of(Position position) {
        int size = position.size();
        long[] hashes = new long[Symmetries.ALL.size()];
        Arrays.fill(hashes, Zobrist.ofBoard(position.rule(), size, position.toMove()));
        for (Point stone : Symmetries.stonesOf(position)) {
            put(hashes, requireNonNull(position.stoneAt(stone)), stone, size);
        }
        long turn =
                Zobrist.ofBoard(position.rule(), size, Side.BLACK) ^ Zobrist.ofBoard(position.rule(), size, Side.WHITE);
        return new RunningKey(size, position.toMove(), turn, hashes);
    }

    /** The point must be free. */
    public RunningKey after(Move move) {
        long[] next = new long[hashes.length];
        Arrays.setAll(next, view -> hashes[view] ^ turn);
        if (move instanceof Point stone) {
            put(next, toMove, stone, size);
        }
        return new RunningKey(size, toMove.opponent(), turn, next);
    }

    public PositionKey key() {
        return new PositionKey(least);
    }

    /** A symmetry that turns this position into the one orientation that all with its key share. */
    public Symmetry view() {
        int view = 0;
        while (hashes[view] != least) {
            view++;
        }
        return Symmetries.ALL.get(view);
    }

    /** The one name that a move has in all positions with this key, and that it shares with its mirror images. */
    public Move canonical(Move move) {
        return turned(move, UnaryOperator.identity());
    }

    /** A move of this position that has such a name. */
    public Move seen(Move canonical) {
        return turned(canonical, Symmetry::inverse);
    }

    private Move turned(Move move, UnaryOperator<Symmetry> direction) {
        if (!(move instanceof Point point)) {
            return move;
        }
        Point chosen = null;
        for (int view = 0; view < hashes.length; view++) {
            if (hashes[view] == least) {
                Point image = direction.apply(Symmetries.ALL.get(view)).apply(point, size);
                chosen = chosen == null || CUSTOM.compare(image, chosen) > 0 ? image : chosen;
            }
        }
        return requireNonNull(chosen);
    }

    private static void put(long[] hashes, Side side, Point stone, int size) {
        for (int view = 0; view < hashes.length; view++) {
            hashes[view] ^= Zobrist.ofStone(side, Symmetries.ALL.get(view).apply(stone, size));
        }
    }
}
