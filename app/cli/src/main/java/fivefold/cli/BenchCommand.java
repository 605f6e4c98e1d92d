package fivefold.cli;

import fivefold.engine.Engine;
import fivefold.engine.Request;
import fivefold.engine.match.Bench;
import fivefold.engine.match.EngineTotals;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The built-in engine's node count and speed on fixed positions. */
@Command(name = "bench", sortOptions = false)
final class BenchCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(BenchCommand.class);

    private final Engines engines;
    private final Console console;

    @Option(
            names = "--depth",
            paramLabel = "PLIES",
            converter = OptionValues.Positive.class,
            descriptionKey = "bench.depth")
    private int depth = 12;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Threads.class,
            descriptionKey = "bench.threads")
    private int threads = 1;

    @Option(names = "--json")
    private boolean json;

    BenchCommand(Engines engines, Console console) {
        this.engines = engines;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        int vectorBits = Bench.vectorBits();
        EngineTotals total = Bench.run(
                engines.find(Engine.DEFAULT_ID),
                Request.UNLIMITED.withDepth(depth).withThreads(threads),
                done -> console.progress(() -> AnalysisReport.asProgress(done.evaluation())));
        long millis = total.time().toMillis();
        console.print(
                json
                        ? new JsonObject()
                                .put("positions", total.moves())
                                .put("depth", depth)
                                .put("threads", threads)
                                .put("nodes", total.nodes())
                                .put("timeMs", millis)
                                .put("nodesPerSecond", total.nodesPerSecond())
                                .put("vectorBits", vectorBits)
                                .toString()
                        : TEXT.get(
                                "bench.result",
                                total.moves(),
                                depth,
                                total.nodes(),
                                millis / 1000.0,
                                total.nodesPerSecond(),
                                vectorBits));
        return ExitStatus.DONE;
    }
}
