package fivefold.training;

import fivefold.engine.EngineException;
import fivefold.engine.builtin.network.Kernels;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.network.NetworkFile;
import fivefold.training.games.GameFolder;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.WholeFile;
import fivefold.training.learning.Example;
import fivefold.training.learning.Learner;
import fivefold.training.selfplay.SelfPlayRun;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands of {@code analysis/training/train}. Each starts from the weights that the engine would use. */
@Command(
        name = "train",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        showDefaultValues = true)
public final class Training {
    private static final String ALL = "1000000";

    /** Of so many stretches of games, one is kept from the learner, to measure it by. */
    private static final int HELD_OUT = 23;

    /** A game's side lines lie next to it, and would give it away if they were learned. */
    private static final int STRETCH = 200;

    private final PrintWriter log;

    private Training(PrintWriter log) {
        this.log = log;
    }

    @SuppressWarnings("DefaultCharset") // the console's
    public static void main(String[] arguments) {
        System.exit(run(new PrintWriter(System.out, true), arguments));
    }

    static int run(PrintWriter log, String... arguments) {
        return new CommandLine(new Training(log))
                .setOut(log)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Throwable cause = failure instanceof ExecutionException ? failure.getCause() : failure;
                    if (!(cause instanceof IOException || cause instanceof EngineException)) {
                        throw failure;
                    }
                    log.println("train: " + cause);
                    return 1;
                })
                .execute(arguments);
    }

    @Command(description = "Plays until it is stopped. The same command goes on.")
    void play(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--nodes", defaultValue = "1000", description = "for a cheap move") int nodes,
            @Option(names = "--games", defaultValue = "100", description = "in a file") int games,
            @Option(names = "--files", defaultValue = ALL, description = "to stop at") int files,
            @Option(names = "--threads", defaultValue = "2") int threads)
            throws IOException, InterruptedException, ExecutionException {
        Kernels.expectSearch(null);
        new SelfPlayRun(new GameFolder(folder), Network::of, nodes, games).fill(files, threads, log);
    }

    @Command(description = "Learns from the games, and writes new weights.")
    void learn(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Parameters(paramLabel = "WEIGHTS") Path weights,
            @Option(names = "--latest", defaultValue = ALL, description = "files to learn from") int latest,
            @Option(names = "--epochs", defaultValue = "2") int epochs,
            @Option(names = "--rate", defaultValue = "0.001") double rate,
            @Option(names = "--hindsight", defaultValue = "0.7", description = "the later moves' share of a target")
                    double hindsight,
            @Option(names = "--fresh", description = "begin with random weights") boolean fresh)
            throws IOException {
        List<Example> learned = new ArrayList<>();
        List<Example> heldOut = new ArrayList<>();
        List<PlayedGame> games = new GameFolder(folder).readLatest(latest);
        for (int index = 0; index < games.size(); index++) {
            (index / STRETCH % HELD_OUT == 1 ? heldOut : learned).addAll(Example.of(games.get(index), hindsight));
        }
        Learner learner = fresh ? Learner.fresh() : Learner.continuing(Network::of);
        log.println("learning from " + learned.size() + " positions; held out: " + learner.loss(heldOut));
        learner.learn(learned, epochs, rate);
        WholeFile.write(weights, out -> NetworkFile.write(learner::quantised, out));
        log.println("wrote " + weights + "; held out: " + learner.loss(heldOut));
    }

    @Command(description = "Sets the win rates of the finished games beside their results.")
    void calibrate(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--latest", defaultValue = ALL, description = "files to count") int latest)
            throws IOException {
        log.println(new Calibration(new GameFolder(folder).readLatest(latest)));
    }
}
