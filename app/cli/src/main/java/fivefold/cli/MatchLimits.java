package fivefold.cli;

import fivefold.engine.Engine;
import fivefold.engine.Request;
import fivefold.engine.match.Contestant;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The limits of a match's moves. Each option takes one value for both engines, or one for each. */
final class MatchLimits {
    private static final Messages TEXT = Messages.of(MatchLimits.class);
    private static final Duration TIME_WITHOUT_LIMIT = Duration.ofMillis(200);

    @Option(names = "--time", paramLabel = "TIME", split = ",", descriptionKey = "match.time")
    private List<Duration> time = new ArrayList<>();

    @Option(
            names = "--nodes",
            paramLabel = "N",
            split = ",",
            converter = OptionValues.Nodes.class,
            descriptionKey = "match.nodes")
    private List<Long> nodes = new ArrayList<>();

    @Option(
            names = "--depth",
            paramLabel = "PLIES",
            split = ",",
            converter = OptionValues.Positive.class,
            descriptionKey = "match.depth")
    private List<Integer> depth = new ArrayList<>();

    @Option(
            names = "--threads",
            paramLabel = "N",
            split = ",",
            converter = OptionValues.Threads.class,
            descriptionKey = "match.threads")
    private List<Integer> threads = new ArrayList<>();

    @Option(
            names = "--memory",
            paramLabel = "MB",
            split = ",",
            converter = OptionValues.Megabytes.class,
            descriptionKey = "match.memory")
    private List<Integer> memory = new ArrayList<>();

    /** Contestant 0 or 1. */
    Contestant of(int index, String name, Engine engine) {
        Request request = Request.UNLIMITED
                .withThreads(pick("--threads", threads, index, 1))
                .withNodes(pick("--nodes", nodes, index, Request.UNLIMITED.nodes()))
                .withDepth(pick("--depth", depth, index, Request.UNLIMITED.depth()));
        if (!time.isEmpty() || (nodes.isEmpty() && depth.isEmpty())) {
            request = request.withTime(pick("--time", time, index, TIME_WITHOUT_LIMIT));
        }
        return new Contestant(name, engine, request, pick("--memory", memory, index, 0));
    }

    private static <T> T pick(String option, List<T> values, int index, T usual) {
        if (values.size() > 2) {
            throw new UsageException(TEXT.get("usage.oneOrTwo", option));
        }
        return values.isEmpty() ? usual : values.get(Math.min(index, values.size() - 1));
    }
}
