package fivefold.engine.solver;

import fivefold.game.Point;
import fivefold.game.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Plays each point in turn, and asks whether the opponent then wins by threats. */
public final class DefenceSurvey {
    /** Each round spends this much on every point that is still open. */
    private static final long[] NODES_A_POINT = {300, 5_000, 80_000, 1_200_000};

    /** What is known of a point. */
    public enum Verdict {
        /** The opponent has a proven win. */
        LOSES,
        /** It is proven that the opponent has no win by threats. */
        HOLDS,
        /** No win has been found. */
        OPEN
    }

    private DefenceSurvey() {}

    /** The points that a survey tries, in a list that the caller may change. */
    public static List<Point> movesIn(Position position) {
        List<Point> allowed = new ArrayList<>(position.outcome() == null ? position.freePoints() : List.of());
        if (position.rule().restricts(position.toMove())) {
            allowed.removeAll(position.forbiddenPoints());
        }
        return allowed;
    }

    /**
     * The verdicts on the allowed points, which lack those that a stop left untried.
     *
     * @param progress told of all the verdicts so far, whenever one changes
     */
    public static Map<Point, Verdict> of(
            Position position, Consumer<Map<Point, Verdict>> progress, BooleanSupplier stop) {
        Solver solver = new Solver();
        Map<Point, Verdict> verdicts = new HashMap<>();
        List<Point> open = movesIn(position);
        for (long nodes : NODES_A_POINT) {
            for (Point point : List.copyOf(open)) {
                Verdict verdict = switch (solver.decide(position.play(point), nodes, stop)) {
                    case WIN -> Verdict.LOSES;
                    case NONE -> Verdict.HOLDS;
                    case UNKNOWN -> Verdict.OPEN;
                };
                if (stop.getAsBoolean()) {
                    return Map.copyOf(verdicts);
                }
                if (verdict != Verdict.OPEN) {
                    open.remove(point);
                }
                if (verdicts.put(point, verdict) != verdict) {
                    progress.accept(Map.copyOf(verdicts));
                }
            }
        }
        return Map.copyOf(verdicts);
    }
}
