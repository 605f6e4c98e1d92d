package fivefold.engine.builtin;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.board.PatternTable;
import fivefold.engine.builtin.network.Kernels;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Has Java compile the search before a clock runs: until then it is many times slower. */
public final class SearchWarmUp {
    private static final Request MOVE = Request.UNLIMITED.withTime(Duration.ofMillis(40));

    private SearchWarmUp() {}

    /** Does what a process needs only once, and what is therefore no part of any search's time. */
    static void prepare(Rule rule, Request request) {
        if (request.time() != null) {
            Kernels.awaitChoice();
        }
        Network.of(rule);
        PatternTable.of(rule);
    }

    /** Plays quick games under the rule and size of {@code board}, and forgets them. */
    public static void run(EngineSession session, Position board, Duration time, BooleanSupplier stop) {
        prepare(board.rule(), MOVE);
        long end = System.nanoTime() + time.toNanos();
        int centre = board.size() / 2;
        Position start = Position.empty(board.rule(), board.size())
                .play(List.of(
                        Point.of(centre, centre), Point.of(centre + 1, centre + 1), Point.of(centre - 2, centre - 2)));
        Position position = start;
        do {
            Candidate best = session.analyze(position, MOVE, progress -> {}, stop)
                    .evaluation()
                    .best();
            position = best == null ? start : position.play(best.move());
        } while (System.nanoTime() - end < 0 && !stop.getAsBoolean());
        session.forget();
    }
}
