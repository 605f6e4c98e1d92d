package fivefold.engine.preparation;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A narrower question about a position than "what is best?". Its answer does not speak for the position as a whole.
 *
 * @param points those of {@link Kind#ONLY} or {@link Kind#EXCEPT}
 * @param count how many fifth moves to rank, or how many moves may be made to balance
 */
public record Inquiry(Position position, Kind kind, Set<Point> points, int count) {
    private static final int FEW = 5;
    private static final Duration FIRST_TRY = Duration.ofMillis(600);
    private static final Duration LAST_TRY = Duration.ofHours(1);

    /** What is asked. */
    public enum Kind {
        ONLY,
        EXCEPT,
        FIFTH_MOVES,
        BALANCE
    }

    public Inquiry {
        points = Collections.unmodifiableSet(new TreeSet<>(points));
    }

    /** Adds a point to a question of that kind, or takes it out. With no point left there is no question. */
    public static @Nullable Inquiry toggle(@Nullable Inquiry before, Position position, Kind kind, Point point) {
        Set<Point> points = new HashSet<>(before != null && before.kind == kind ? before.points : Set.of());
        if (!points.remove(point)) {
            points.add(point);
        }
        return points.isEmpty() ? null : new Inquiry(position, kind, points, 0);
    }

    /** How many moves of each line are the answer. */
    public int movesOfAnswer() {
        return kind == Kind.BALANCE ? count : 1;
    }

    /** Gives ever better answers until it is stopped, or nothing is left to learn. */
    public void pursue(EngineSession session, int threads, Consumer<Analysis> answers, BooleanSupplier stop) {
        Request few = Request.UNLIMITED.withThreads(threads).withLines(FEW);
        switch (kind) {
            case ONLY -> session.analyze(position, few.withOnly(points).withLines(points.size()), answers, stop);
            case EXCEPT -> session.analyze(position, few.withExcluded(points), answers, stop);
            case FIFTH_MOVES -> session.analyze(position, Offers.request(position, few, count), answers, stop);
            case BALANCE -> balance(session, few, answers, stop);
        }
    }

    private void balance(EngineSession session, Request few, Consumer<Analysis> answers, BooleanSupplier stop) {
        for (Duration time = FIRST_TRY; time.compareTo(LAST_TRY) < 0; time = time.multipliedBy(3)) {
            Balancer balancer = new Balancer(session, 0, stop);
            Request request = few.withTime(time);
            Analysis answer = count == 1 ? balancer.oneMove(position, request) : balancer.twoMoves(position, request);
            if (stop.getAsBoolean()) {
                return;
            }
            answers.accept(answer);
        }
    }
}
