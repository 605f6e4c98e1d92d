package fivefold.coach.review;

import fivefold.coach.review.Comparison.Circumstance;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Score;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks whether a move in a lost position made it needlessly easy. Every such move has the same win rate, but an opponent
 * who is human may miss a long win, and will not miss a five.
 */
final class Resistance {
    /** A four or an open three that was left standing loses within so many plies. */
    private static final int PLIES_OF_A_FOUR = 2;

    private static final int PLIES_OF_A_THREE = 4;

    /** A loss is far too soon if it takes at most so many plies, and another move lasts this much longer. */
    private static final int MOST_PLIES_OF_A_QUICK_LOSS = 10;

    private static final int FAR_LONGER = 8;

    private static final long NODES_A_DEFENCE = 60_000;
    private static final int MOST_DEFENCES = 4;

    private final Solver solver;
    private final BooleanSupplier stop;
    private final Position position;
    private final Move move;

    /** A move, and the plies until it loses, as far as is known. */
    private record Defence(Point move, int plies) {}

    Resistance(Solver solver, BooleanSupplier stop, Position position, Move move) {
        this.solver = solver;
        this.stop = stop;
        this.position = position;
        this.move = move;
    }

    /** The comparison with a more stubborn move as the best one, if there was a far better way to resist. */
    Comparison weigh(Comparison comparison) {
        if (!comparison.isHopeless()
                || comparison.circumstance() != Circumstance.NONE
                || !comparison.played().isLost()) {
            return comparison;
        }
        Assessment best = comparison.best();
        int plies = pliesOf(comparison.played());
        Stream<Point> answers = answersToIgnoredThreat(plies, best.moves());
        Defence answer = longest(answers, best);
        if (answer != null) {
            return with(comparison, answer, Circumstance.THREAT_IGNORED);
        }
        if (plies > MOST_PLIES_OF_A_QUICK_LOSS || pliesOf(best) < plies + FAR_LONGER) {
            return comparison;
        }
        // The points of the opponent's win are where it can be disturbed. A four only puts it off.
        Stream<Point> tries = Stream.concat(best.moves().stream().limit(1), comparison.played().moves().stream())
                .filter(point ->
                        isOtherMove(point) && Threats.madeAt(position, point).compareTo(Shape.FOUR) < 0);
        Defence stubborn = longest(tries, best);
        return stubborn != null && stubborn.plies >= plies + FAR_LONGER
                ? with(comparison, stubborn, Circumstance.LOSES_SOONER)
                : comparison;
    }

    /** The moves that would have stopped a four or an open three that was left standing; none if none could. */
    private Stream<Point> answersToIgnoredThreat(int plies, List<Point> likeliest) {
        Side opponent = position.toMove().opponent();
        if (!Threats.fives(position, opponent).isEmpty()) {
            return plies <= PLIES_OF_A_FOUR ? Threats.blocks(position).stream() : Stream.empty();
        }
        boolean threeStands = plies == PLIES_OF_A_THREE
                && !Threats.openThree(position, opponent).isEmpty()
                && !Threats.openThree(position.play(move), opponent).isEmpty();
        boolean foul = plies == 1;
        if (!threeStands && !foul) {
            return Stream.empty();
        }
        return Stream.concat(likeliest.stream().limit(1), position.freePoints().stream())
                .filter(point -> isOtherMove(point)
                        && Threats.openThree(position.play(point), opponent).isEmpty());
    }

    private boolean isOtherMove(Point point) {
        return !point.equals(move) && position.isFree(point) && Threats.isAllowed(position, position.toMove(), point);
    }

    private @Nullable Defence longest(Stream<Point> moves, Assessment best) {
        Defence longest = null;
        for (Point point : moves.distinct().limit(MOST_DEFENCES).toList()) {
            Proof proof = solver.solve(position.play(point), Attack.VCT, NODES_A_DEFENCE, stop)
                    .proof();
            Stopping.throwIfAsked(stop);
            if (proof == null) {
                return new Defence(point, pliesOf(best));
            }
            int plies = Math.min(pliesOf(best), 1 + proof.line().size());
            longest = longest == null || plies > longest.plies ? new Defence(point, plies) : longest;
        }
        return longest;
    }

    /** The score stays that of the position, since only a few moves were tried. */
    private static Comparison with(Comparison comparison, Defence defence, Circumstance circumstance) {
        Assessment best = comparison.best();
        return new Comparison(
                defence.move.equals(best.move())
                        ? best
                        : new Assessment(best.score(), List.of(defence.move), best.depth()),
                comparison.played(),
                circumstance);
    }

    private static int pliesOf(Assessment lost) {
        return lost.score() instanceof Score.Proven proven ? -proven.plies() : Integer.MAX_VALUE;
    }
}
