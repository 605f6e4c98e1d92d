package fivefold.engine.match;

import fivefold.game.study.Evaluation;
import java.time.Duration;

/** What an engine spent on its moves, in total. */
public record EngineTotals(long moves, long depth, long nodes, Duration time) {
    static final EngineTotals NONE = new EngineTotals(0, 0, 0, Duration.ZERO);

    static EngineTotals of(Evaluation search) {
        return new EngineTotals(1, search.depth(), search.nodes(), search.time());
    }

    EngineTotals plus(EngineTotals other) {
        return new EngineTotals(moves + other.moves, depth + other.depth, nodes + other.nodes, time.plus(other.time));
    }

    public double meanDepth() {
        return (double) depth / Math.max(1, moves);
    }

    public long meanMillis() {
        return time.toMillis() / Math.max(1, moves);
    }

    public long nodesPerSecond() {
        return Math.round(nodes * 1e9 / Math.max(1, time.toNanos()));
    }
}
