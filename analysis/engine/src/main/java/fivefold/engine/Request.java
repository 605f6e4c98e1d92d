package fivefold.engine;

import fivefold.game.Point;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What to search, and for how long. The first limit reached ends the search. Start from {@link #UNLIMITED}.
 *
 * @param time the time limit, or null
 * @param depth the depth limit in plies
 * @param nodes the node limit; with one thread and a fresh session, it makes a search repeatable
 * @param lines how many of the best moves get a score and a variation of their own
 * @param only the points to choose from; empty for all
 * @param excluded points not to choose
 */
public record Request(
        @Nullable Duration time, int depth, long nodes, int threads, int lines, Set<Point> only, Set<Point> excluded) {
    /** The number of lines that asks for every point that the side to move may play. */
    public static final int ALL_LINES = Integer.MAX_VALUE;

    /** The best move, on one thread, until stopped. */
    public static final Request UNLIMITED =
            new Request(null, Integer.MAX_VALUE, Long.MAX_VALUE, 1, 1, Set.of(), Set.of());

    public Request {
        if (depth < 1 || nodes < 1 || threads < 1 || lines < 1 || (time != null && time.isNegative())) {
            throw new IllegalArgumentException("Limits, threads and lines are positive");
        }
        only = Set.copyOf(only);
        excluded = Set.copyOf(excluded);
    }

    public Request withTime(Duration limit) {
        return new Request(limit, depth, nodes, threads, lines, only, excluded);
    }

    public Request withDepth(int limit) {
        return new Request(time, limit, nodes, threads, lines, only, excluded);
    }

    public Request withNodes(long limit) {
        return new Request(time, depth, limit, threads, lines, only, excluded);
    }

    public Request withThreads(int count) {
        return new Request(time, depth, nodes, count, lines, only, excluded);
    }

    public Request withLines(int count) {
        return new Request(time, depth, nodes, threads, count, only, excluded);
    }

    public Request withOnly(Set<Point> points) {
        return new Request(time, depth, nodes, threads, lines, points, excluded);
    }

    public Request withExcluded(Set<Point> points) {
        return new Request(time, depth, nodes, threads, lines, only, points);
    }

    /** Whether the request lets this point be chosen. */
    public boolean allows(Point point) {
        return (only.isEmpty() || only.contains(point)) && !excluded.contains(point);
    }
}
