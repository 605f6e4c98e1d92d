package fivefold.engine.match;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.SearchWarmUp;
import fivefold.engine.builtin.network.Kernels;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Searches fixed positions to a fixed depth, each with an empty table. On one thread the node count never varies. */
public final class Bench {
    private static final Duration WARM_UP = Duration.ofMillis(500);
    private static final List<Position> POSITIONS = List.of(
            position(Rule.FREESTYLE, 15, "d4 f5 e7"),
            position(Rule.FREESTYLE, 15, "h8 h9 j10 i9 g9 i7 i8 j8"),
            position(Rule.FREESTYLE, 15, "k3 j5 l6 k6 i4 l7 m8 j7 j4 k4 i7 l5"),
            position(Rule.FREESTYLE, 20, "c10 e11 f9 e9 e8 g10"),
            position(Rule.STANDARD, 15, "h8 i9 f10 g9 h9 h10 f8 g8"),
            position(Rule.RENJU, 15, "h8 h9 h6 i10 g8"),
            position(Rule.RENJU, 15, "h8 i9 j10 i7 i8 g8 h9 h7 g7 j8"),
            position(Rule.CARO, 15, "h8 i8 h10 h9 g10 i10"));

    private Bench() {}

    /** The width of the vectors that the network is computed with, or 0 if it takes one number at a time. */
    public static int vectorBits() {
        return Kernels.vectorBits();
    }

    /** Returns the total. {@code progress} is told each position's result. */
    public static EngineTotals run(Engine engine, Request request, Consumer<Analysis> progress) {
        EngineTotals total = EngineTotals.NONE;
        try (EngineSession session = engine.open()) {
            for (Rule rule : Rule.values()) {
                SearchWarmUp.run(session, Position.empty(rule, Position.DEFAULT_SIZE), WARM_UP, () -> false);
            }
            for (Position position : POSITIONS) {
                session.forget();
                Analysis result = session.analyze(position, request, partial -> {}, () -> false);
                progress.accept(result);
                total = total.plus(EngineTotals.of(result.evaluation()));
            }
        }
        return total;
    }

    private static Position position(Rule rule, int size, String moves) {
        return Position.empty(rule, size).play(Notation.parseMoves(moves));
    }
}
