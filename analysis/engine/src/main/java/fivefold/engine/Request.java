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
 * @param threads how many the search may keep busy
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

    /** Throws {@link IllegalArgumentException} for a negative time, or any other number below 1. */
    public Request {
        if (depth < 1 || nodes < 1 || threads < 1 || lines < 1 || (time != null && time.isNegative())) {
            throw new IllegalArgumentException("Limits, threads and lines are positive");
        }
        only = Set.copyOf(only);
        excluded = Set.copyOf(excluded);
    }

    /** A copy that ends after so long by the clock. Zero is allowed, and still asks for a move. */
    public Request withTime(Duration limit) {
        return new Request(limit, depth, nodes, threads, lines, only, excluded);
    }

    /** A copy that ends after a search of so many plies, at least 1. */
    public Request withDepth(int limit) {
        return new Request(time, limit, nodes, threads, lines, only, excluded);
    }

    /** A copy that ends after so many positions, at least 1, as the engine counts them. */
    public Request withNodes(long limit) {
        return new Request(time, depth, limit, threads, lines, only, excluded);
    }

    /** A copy that may keep so many threads busy, at least 1. */
    public Request withThreads(int count) {
        return new Request(time, depth, nodes, count, lines, only, excluded);
    }

    /** A copy that asks for so many of the best moves: at least 1, or {@link #ALL_LINES}. */
    public Request withLines(int count) {
        return new Request(time, depth, nodes, threads, count, only, excluded);
    }

    /** A copy that chooses the first move among these points; an empty set allows all. */
    public Request withOnly(Set<Point> points) {
        return new Request(time, depth, nodes, threads, lines, points, excluded);
    }

    /** A copy whose first move is none of these points, even one that {@link #only} names. */
    public Request withExcluded(Set<Point> points) {
        return new Request(time, depth, nodes, threads, lines, only, points);
    }

    /** Whether the request lets this point be chosen. */
    public boolean allows(Point point) {
        return (only.isEmpty() || only.contains(point)) && !excluded.contains(point);
    }
}
