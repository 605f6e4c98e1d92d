package fivefold.engine.live;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides whether a side has any move left that is not known to lose. */
final class RemainingMoves {
    private RemainingMoves() {}

    /**
     * The move that holds out longest if every legal move loses, and otherwise null. A move loses if {@code losses} says
     * so, or if it leaves a five to be made: so refuting the one block of a four is enough, with no search.
     */
    static @Nullable ProvenMove longestDefence(Position position, Map<Point, ProvenMove> losses) {
        Position waiting = position.play(Move.PASS);
        List<Point> fives = position.freePoints().stream()
                .filter(point -> wins(waiting, point))
                .toList();
        ProvenMove longest = null;
        boolean quoted = false;
        for (Point move : position.freePoints()) {
            Position after = position.play(move);
            Outcome end = after.outcome();
            if (end != null && end.foul() != null) {
                continue;
            }
            ProvenMove loss = end != null ? null : ProvenMove.better(leavesFive(after, move, fives), losses.get(move));
            if (loss == null) {
                return null;
            }
            quoted |= loss.quoted();
            longest = longest == null || loss.plies() > longest.plies() ? loss : longest;
        }
        return longest == null ? null : new ProvenMove(longest.line(), quoted);
    }

    /** Whether the side to move wins by playing a free point. */
    static boolean wins(Position position, Point move) {
        Outcome end = position.play(move).outcome();
        return end != null && end.result() == Result.wonBy(position.toMove());
    }

    private static @Nullable ProvenMove leavesFive(Position after, Point move, List<Point> fives) {
        return fives.stream()
                .filter(five -> after.isFree(five) && wins(after, five))
                .findFirst()
                .map(five -> ProvenMove.byRule(List.of(move, five)))
                .orElse(null);
    }
}
