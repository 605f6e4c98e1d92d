package fivefold.coach.review;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.rules.Formation;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Threats;
import fivefold.game.study.Reason;
import fivefold.game.study.Reason.Kind;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the reason for a fault, the plainest first. It names nothing that the rules or the solver have not shown. */
final class Explainer {
    private static final long NODES_FOR_FOURS = 30_000;
    private static final long NODES_FOR_THREATS = 120_000;

    private final Solver solver;
    private final BooleanSupplier stop;
    private final Position before;
    private final Move move;
    private final Position after;

    /** A reason, and the lines that bear it out: from the best move on, and from the opponent's reply on. */
    record Explanation(@Nullable Reason reason, List<Point> better, List<Point> refutation) {}

    Explainer(Solver solver, BooleanSupplier stop, Position before, Move move) {
        this.solver = solver;
        this.stop = stop;
        this.before = before;
        this.move = move;
        this.after = before.play(move);
    }

    /** {@code lines} are the engine's, which give way to the solver's where that finds the win too. */
    Explanation explain(Comparison comparison, Explanation lines) {
        if (after.outcome() != null
                && move instanceof Point point
                && comparison.played().isLost()) {
            return new Explanation(new Reason(Kind.FORBIDDEN, List.of(point)), lines.better, List.of());
        }
        if (comparison.played().isLost()) {
            Reason win = win(after, lines.refutation, Kind.ALLOWS_FOURS, Kind.ALLOWS_THREATS, Kind.ALLOWS_WIN);
            if (win == null) {
                return lines;
            }
            boolean sooner = comparison.circumstance() == Comparison.Circumstance.LOSES_SOONER;
            return new Explanation(
                    sooner && win.kind() != Kind.ALLOWS_WIN
                            ? new Reason(Kind.LOSES_SOONER, win.points())
                            : sharpened(win),
                    lines.better,
                    win.points());
        }
        if (comparison.best().isWon()) {
            Reason win = win(before, lines.better, Kind.MISSES_FOURS, Kind.MISSES_THREATS, Kind.MISSES_WIN);
            if (win == null) {
                return lines;
            }
            boolean five = before.play(win.points().get(0)).outcome() != null;
            return new Explanation(
                    five ? new Reason(Kind.MISSES_FIVE, win.points()) : win, win.points(), lines.refutation);
        }
        return lines.better.isEmpty() || lines.refutation.isEmpty()
                ? lines
                : new Explanation(
                        byShapes(comparison, lines.better.get(0), lines.refutation.get(0)),
                        lines.better,
                        lines.refutation);
    }

    private @Nullable Reason win(Position position, List<Point> known, Kind fours, Kind threats, Kind unnamed) {
        List<Point> line = solved(position, Attack.VCF, NODES_FOR_FOURS);
        if (!line.isEmpty()) {
            return new Reason(fours, line);
        }
        line = solved(position, Attack.VCT, NODES_FOR_THREATS);
        // The solver may win with the very move that was played, if the engine did not see that it does.
        if (!line.isEmpty() && !line.get(0).equals(move)) {
            return new Reason(threats, line);
        }
        return known.isEmpty() ? null : new Reason(unnamed, known);
    }

    private List<Point> solved(Position position, Attack kind, long nodes) {
        Proof proof = solver.solve(position, kind, nodes, stop).proof();
        return proof == null ? List.of() : Assessment.won(proof.line()).moves();
    }

    /** A win by fours is often plainer than that: a threat that stood on the board, or a block that is forbidden. */
    private Reason sharpened(Reason win) {
        Side attacker = after.toMove();
        List<Point> line = win.points();
        if (win.kind() != Kind.ALLOWS_FOURS) {
            return win;
        }
        if (after.play(line.get(0)).outcome() != null) {
            return new Reason(Kind.FOUR_IGNORED, line);
        }
        List<Point> three = Threats.openThree(after, attacker);
        if (!three.isEmpty() && !Threats.openThree(before, attacker).isEmpty()) {
            return new Reason(Kind.THREE_IGNORED, three);
        }
        for (int length = 1; length <= line.size(); length += 2) {
            Position facingFour = after.play(line.subList(0, length));
            List<Point> fives = facingFour.outcome() == null ? Threats.fives(facingFour, attacker) : List.of();
            if (fives.size() == 1 && !Threats.isAllowed(facingFour, facingFour.toMove(), fives.get(0))) {
                return new Reason(
                        Kind.BLOCK_FORBIDDEN,
                        Stream.concat(line.stream().limit(length), fives.stream())
                                .toList());
            }
        }
        return win;
    }

    private Reason byShapes(Comparison comparison, Point better, Point reply) {
        Side opponent = after.toMove();
        Shape made = move instanceof Point point ? Threats.madeAt(before, point) : Shape.NONE;
        List<Point> three = Threats.openThree(before, opponent);
        if (made == Shape.FOUR) {
            return new Reason(Kind.IDLE_FOUR, List.of(reply));
        }
        if (!three.isEmpty()
                && Threats.openThree(after, opponent).isEmpty()
                && Threats.openThree(before.play(better), opponent).isEmpty()) {
            return new Reason(Kind.WRONG_BLOCK, three);
        }
        if (made == Shape.OPEN_THREE) {
            return new Reason(Kind.IDLE_THREE, List.of(reply));
        }
        // A threat by the side that stays behind is no attack, and a block gives up no initiative.
        boolean behind = comparison.played().score().winRate() < 0.5;
        if (behind && attacks(after, reply)) {
            return new Reason(Kind.ALLOWS_ATTACK, List.of(reply));
        }
        if (behind && setsUpFours(after, reply)) {
            return new Reason(Kind.ALLOWS_SETUP, List.of(reply));
        }
        return quietly(better, reply, three.isEmpty() && !setsUpFours(before, move));
    }

    private Reason quietly(Point better, Point reply, boolean idle) {
        if (idle && attacks(before, better)) {
            return new Reason(Kind.MISSES_ATTACK, List.of(better));
        }
        if (idle && setsUpFours(before, better)) {
            return new Reason(Kind.MISSES_SETUP, List.of(better));
        }
        if (better.equals(reply)) {
            return new Reason(Kind.KEY_POINT, List.of(better));
        }
        return shapesAt(before, better) > 0 && shapesAt(before, better) >= shapesAt(after, reply)
                ? new Reason(Kind.MISSES_SHAPE, List.of(better))
                : new Reason(Kind.ALLOWS_REPLY, List.of(reply));
    }

    /** Whether a move would win by fours if the opponent passed. */
    private boolean setsUpFours(Position position, Move quiet) {
        return !solved(position.play(quiet).play(Move.PASS), Attack.VCF, NODES_FOR_FOURS)
                .isEmpty();
    }

    private static int shapesAt(Position position, Point point) {
        return Formation.madeBy(position, point).size()
                + Formation.blockedBy(position, point).size();
    }

    private static boolean attacks(Position position, Point point) {
        return Threats.madeAt(position, point).compareTo(Shape.OPEN_THREE) >= 0;
    }
}
