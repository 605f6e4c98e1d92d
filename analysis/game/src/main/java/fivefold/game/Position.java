package fivefold.game;

import fivefold.game.rules.Grid;
import fivefold.game.rules.Referee;
import fivefold.game.rules.Renju;
import fivefold.game.text.Messages;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The stones on a board, whose turn it is, and the rule that judges them.
 *
 * <p>Play may go on past a five or a forbidden move, as it does in real libraries; the {@link #outcome} stays that of
 * the first deciding move.
 */
public final class Position {
    /** The fewest lines that a board has each way. */
    public static final int MIN_SIZE = 5;

    /** The most lines that a board has each way. */
    public static final int MAX_SIZE = 22;

    /** The size of a tournament board, which is assumed where none is given. */
    public static final int DEFAULT_SIZE = 15;

    private static final Messages TEXT = Messages.of(Position.class);

    private final Rule rule;
    private final Grid grid;
    private final Side toMove;
    private final @Nullable Outcome outcome;

    private Position(Rule rule, Grid grid, Side toMove, @Nullable Outcome outcome) {
        this.rule = rule;
        this.grid = grid;
        this.toMove = toMove;
        this.outcome = outcome;
    }

    /** An empty board with Black to move. A size out of range is a {@link GameException}. */
    public static Position empty(Rule rule, int size) {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new GameException(TEXT.get("size.outOfRange", Integer.toString(size), MIN_SIZE, MAX_SIZE));
        }
        return new Position(rule, new Grid(size), Side.BLACK, null);
    }

    /** A position given by its stones. One off the board or given twice is a {@link GameException}. */
    public static Position setUp(Rule rule, int size, Collection<Point> black, Collection<Point> white, Side toMove) {
        Position position = empty(rule, size);
        for (Side side : Side.values()) {
            for (Point point : side == Side.BLACK ? black : white) {
                position.requireFree(point);
                position.grid.put(point, side);
            }
        }
        return judged(rule, position.grid, toMove);
    }

    private static Position judged(Rule rule, Grid grid, Side toMove) {
        return new Position(rule, grid, toMove, Referee.judgeSetUp(rule, grid, toMove));
    }

    /** The rule that decides the outcome and the forbidden points. */
    public Rule rule() {
        return rule;
    }

    /** The number of lines each way, from {@link #MIN_SIZE} to {@link #MAX_SIZE}. */
    public int size() {
        return grid.size();
    }

    /** Whose turn it is, even after the end. With passes and set-ups, the number of stones does not tell. */
    public Side toMove() {
        return toMove;
    }

    /** The end of the game, or null while it goes on. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    /** The stone's colour; null if the point is empty or off the board. */
    public @Nullable Side stoneAt(Point point) {
        return grid.at(point.column(), point.row());
    }

    /** Whether the point is on the board and has no stone. It may still be forbidden. */
    public boolean isFree(Point point) {
        return grid.isFree(point.column(), point.row());
    }

    /** The stones of both sides together, those that were set up included. */
    public int stoneCount() {
        return grid.stoneCount();
    }

    /** One side's stones, sorted. */
    public List<Point> stones(Side side) {
        return grid.pointsOf(side);
    }

    /** The points without a stone, sorted. */
    public List<Point> freePoints() {
        return grid.pointsOf(null);
    }

    /** Why Black may not play this point, whoever is to move; null if Black may, or if it is not free. */
    public @Nullable Foul foulAt(Point point) {
        return rule.restricts(Side.BLACK) && isFree(point) ? Renju.foulAt(grid.copy(), point) : null;
    }

    /** The points that Black may not play, whoever is to move, sorted. */
    public List<Point> forbiddenPoints() {
        if (!rule.restricts(Side.BLACK)) {
            return List.of();
        }
        Grid scratch = grid.copy();
        return freePoints().stream()
                .filter(point -> Renju.foulAt(scratch, point) != null)
                .toList();
    }

    /**
     * The position after a move. A point that is taken or off the board is a {@link GameException}; a forbidden one is
     * played, and loses.
     */
    public Position play(Move move) {
        if (!(move instanceof Point point)) {
            return new Position(rule, grid, toMove.opponent(), outcome);
        }
        requireFree(point);
        Grid next = grid.copy();
        next.put(point, toMove);
        return new Position(
                rule,
                next,
                toMove.opponent(),
                outcome != null ? outcome : Referee.judgeMove(rule, next, point, toMove));
    }

    /** The position after several moves. A {@link GameException} names the move at fault, counted from 1. */
    public Position play(List<? extends Move> moves) {
        Position position = this;
        int number = 1;
        for (Move move : moves) {
            try {
                position = position.play(move);
            } catch (GameException refusal) {
                throw new GameException(TEXT.get("move.refused", Integer.toString(number), refusal.getMessage()));
            }
            number++;
        }
        return position;
    }

    /** A set-up of the same stones, with one point changed; null clears it. */
    public Position withStone(Point point, @Nullable Side stone) {
        requireOnBoard(point);
        Grid next = grid.copy();
        next.put(point, stone);
        return judged(rule, next, toMove);
    }

    /** A set-up of the same stones with the given side to move. */
    public Position withTurn(Side side) {
        return judged(rule, grid, side);
    }

    /** A set-up of the same stones under another rule. */
    public Position withRule(Rule other) {
        return judged(other, grid, toMove);
    }

    /** This position rotated or mirrored, with the same turn and outcome. */
    public Position transformed(Symmetry symmetry) {
        Grid turned = new Grid(size());
        for (Side side : Side.values()) {
            stones(side).forEach(stone -> turned.put(symmetry.apply(stone, size()), side));
        }
        return new Position(rule, turned, toMove, outcome == null ? null : outcome.transformed(symmetry, size()));
    }

    /** The key that this position shares with its rotations and mirror images. It is worked out on each call. */
    public PositionKey key() {
        return new PositionKey(PositionKey.hash(this, canonicalSymmetry()));
    }

    /** Turns this position into the one orientation that all positions with its {@link #key} share. */
    public Symmetry canonicalSymmetry() {
        Symmetry best = Symmetry.IDENTITY;
        long least = Long.MAX_VALUE;
        for (Symmetry view : Symmetry.values()) {
            long hash = PositionKey.hash(this, view);
            if (hash < least) {
                least = hash;
                best = view;
            }
        }
        return best;
    }

    private void requireFree(Point point) {
        requireOnBoard(point);
        if (!isFree(point)) {
            throw new GameException(TEXT.get("point.taken", point));
        }
    }

    private void requireOnBoard(Point point) {
        if (!point.isOn(size())) {
            throw new GameException(TEXT.get("point.offBoard", point, size()));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && rule == that.rule
                && toMove == that.toMove
                && grid.equals(that.grid)
                && Objects.equals(outcome, that.outcome);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rule, toMove, grid);
    }

    @Override
    public String toString() {
        return rule + " " + size() + " black=" + stones(Side.BLACK) + " white=" + stones(Side.WHITE) + " turn="
                + toMove;
    }
}
