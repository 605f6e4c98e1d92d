package fivefold.cli;

import fivefold.engine.Engine;
import fivefold.engine.Request;
import fivefold.records.RecordException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which engine searches, and how far. */
final class SearchOptions {

    private static final Duration TIME_WITHOUT_LIMIT = Duration.ofSeconds(1);

    @Option(names = "--time", paramLabel = "TIME")
    private @Nullable Duration time;

    @Option(names = "--depth", paramLabel = "PLIES", converter = OptionValues.Positive.class)
    private @Nullable Integer depth;

    @Option(names = "--nodes", paramLabel = "N", converter = OptionValues.Nodes.class)
    private @Nullable Long nodes;

    @Option(names = "--threads", paramLabel = "N", converter = OptionValues.Threads.class)
    private int threads = 1;

    @Option(names = "--lines", paramLabel = "N|all", converter = OptionValues.Lines.class)
    private int lines = 1;

    @Option(names = "--engine", paramLabel = "ENGINE")
    private String engineId = Engine.DEFAULT_ID;

    Request request() {
        Request request = Request.UNLIMITED.withThreads(threads).withLines(lines);
        if (depth != null) {
            request = request.withDepth(depth);
        }
        if (nodes != null) {
            request = request.withNodes(nodes);
        }
        if (time != null) {
            return request.withTime(time);
        }
        return depth == null && nodes == null ? request.withTime(TIME_WITHOUT_LIMIT) : request;
    }

    Engine chooseFrom(Engines engines) throws RecordException {
        return engines.find(engineId);
    }
}
