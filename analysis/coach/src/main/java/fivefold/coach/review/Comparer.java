package fivefold.coach.review;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.rules.Threats;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * Compares a move with the best one. Each is scored by searching the position that it leads to, to the same depth,
 * which any engine can do; the search of the position before them only names the best.
 */
final class Comparer {
    /** A move that turns out so much worse than it looked may not be the best move after all. */
    private static final double DISAPPOINTMENT = 0.1;

    private static final int MOST_RIVALS = 5;

    private final PositionAssessor outlooks;
    private final Position position;
    private final Move move;
    private final Duration time;

    /** {@code time} is for each search. */
    Comparer(PositionAssessor outlooks, Position position, Move move, Duration time) {
        this.outlooks = outlooks;
        this.position = position;
        this.move = move;
        this.time = time;
    }

    /** The move by itself. */
    Comparison alone() {
        Assessment played = score(move);
        return new Comparison(played, played);
    }

    /** The move beside one that is known to be good. */
    Comparison against(Assessment rival) {
        Assessment played = score(move);
        return rival.isWon() ? ranked(rival, played) : levelled(requireNonNull(rival.move()), played);
    }

    Comparison withBest() {
        Assessment played = score(move);
        if (isForced()) {
            outlooks.learn(position, played);
            return new Comparison(played, played, Comparison.Circumstance.ONLY_BLOCK);
        }
        Assessment top = outlooks.of(position, time);
        Comparison comparison = top.isProven() || played.isWon() ? decided(top, played) : open(top, played);
        outlooks.learn(position, comparison.best());
        return comparison;
    }

    private boolean isForced() {
        return Threats.blocks(position).equals(List.of(move))
                && Threats.fives(position, position.toMove()).isEmpty();
    }

    /** What is proven of the position holds for the move too, if it is the winning one or if all lose. */
    private Comparison decided(Assessment top, Assessment played) {
        if (!played.isProven() && (top.isLost() || move.equals(top.move()))) {
            return ranked(
                    top, move.equals(top.move()) ? top : new Assessment(top.score(), played.moves(), played.depth()));
        }
        return ranked(top, played);
    }

    private Comparison open(Assessment first, Assessment played) {
        Comparison standing = ranked(played, played);
        Set<Point> tried = new HashSet<>();
        if (move instanceof Point point && played.isLost()) {
            tried.add(point);
        }
        Assessment top = first;
        for (int rivals = 0; top != null && !top.isLost() && rivals < MOST_RIVALS; rivals++) {
            Point choice = top.move();
            // The engine's own first choice is held against a player only by a proof.
            if (choice == null || (choice.equals(move) && !played.isLost())) {
                return standing;
            }
            Comparison next = choice.equals(move) ? standing : levelled(choice, played);
            standing = isGraver(next, standing) ? next : standing;
            Assessment best = next.best();
            if (!best.isLost() && best.score().winRate() > top.score().winRate() - DISAPPOINTMENT) {
                return standing;
            }
            tried.add(choice);
            top = outlooks.without(position, tried, time);
        }
        // Unless all were shown to lose, the position must not pass for lost.
        boolean unproven = standing.best().isLost() && (top == null || !top.isLost());
        return unproven ? new Comparison(hopeless(standing.best()), played) : standing;
    }

    private static Assessment hopeless(Assessment lost) {
        return new Assessment(new Score.Estimate(-Score.WIN / 10, 0), lost.moves(), lost.depth());
    }

    private static boolean isGraver(Comparison one, Comparison other) {
        return one.loss() == other.loss()
                ? one.best().score().compareTo(other.best().score()) > 0
                : one.loss() > other.loss();
    }

    /** Whichever of the two was searched more deeply comes back to the other's depth. */
    private Comparison levelled(Point rivalMove, Assessment played) {
        if (played.isProven()) {
            return ranked(score(rivalMove), played);
        }
        Assessment rival = scoreAtDepth(rivalMove, played.depth());
        boolean shallower = !rival.isProven() && rival.depth() < played.depth();
        return ranked(rival, shallower ? scoreAtDepth(move, rival.depth()) : played);
    }

    /** A move that is at least as good as its rival is itself the best. */
    private Comparison ranked(Assessment rival, Assessment played) {
        boolean beaten = !move.equals(rival.move()) && rival.score().compareTo(played.score()) > 0;
        return new Comparison(beaten ? rival : played, played);
    }

    private Assessment score(Move candidate) {
        return scored(candidate, next -> outlooks.of(next, time));
    }

    private Assessment scoreAtDepth(Move candidate, int depth) {
        return scored(candidate, next -> outlooks.atDepth(next, depth - 1, time));
    }

    private Assessment scored(Move candidate, Function<Position, Assessment> search) {
        Position next = position.play(candidate);
        Outcome end = next.outcome();
        return end != null
                ? Assessment.ending(position.toMove(), candidate, end)
                : search.apply(next).reachedBy(candidate);
    }
}
