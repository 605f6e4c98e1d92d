package fivefold.training;

import fivefold.engine.EngineException;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.network.NetworkFile;
import fivefold.engine.builtin.search.SearchParameter;
import fivefold.engine.builtin.search.Selectivity;
import fivefold.engine.match.Sprt;
import fivefold.game.Rule;
import fivefold.training.games.GameFolder;
import fivefold.training.games.GameLog;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.WholeFile;
import fivefold.training.learning.ExampleReader;
import fivefold.training.learning.Learner;
import fivefold.training.learning.Stretch;
import fivefold.training.selfplay.Contender;
import fivefold.training.selfplay.Duel;
import fivefold.training.selfplay.RuleShares;
import fivefold.training.selfplay.SelfPlayRun;
import fivefold.training.tuning.CalibrationReport;
import fivefold.training.tuning.Trials;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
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

    /** Of so many blocks of games, one is kept from the learner, to measure it by. */
    private static final int HELD_OUT = 23;

    /** A game's side lines lie next to it, and would give it away if they were learned. */
    private static final int BLOCK = 200;

    /** An opening with a greater lead would only be played out. */
    private static final int UNDECIDED_WITHIN = 600;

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
                .setCaseInsensitiveEnumValuesAllowed(true)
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
            @Option(names = "--shares", paramLabel = "RULE=N", split = ",", description = "of the games") @Nullable
                    Map<Rule, Integer> shares,
            @Option(names = "--games", defaultValue = "100", description = "in a file") int games,
            @Option(names = "--files", defaultValue = ALL, description = "to stop at") int files,
            @Option(names = "--threads", defaultValue = "2") int threads)
            throws IOException, InterruptedException, ExecutionException {
        RuleShares rules = shares == null ? RuleShares.USUAL : new RuleShares(shares);
        new SelfPlayRun(new GameFolder(folder), Network::of, rules, nodes, games).fill(files, threads, log);
    }

    @Command(description = "Learns from the games, and writes new weights.")
    void learn(
            @Parameters(index = "0", paramLabel = "FOLDER") Path folder,
            @Parameters(index = "1", paramLabel = "WEIGHTS") Path weights,
            @Option(names = "--also", paramLabel = "FOLDER", description = "more games") @Nullable List<Path> others,
            @Option(names = "--latest", defaultValue = ALL, description = "files to learn from") int latest,
            @Option(names = "--epochs", defaultValue = "2") int epochs,
            @Option(names = "--rate", defaultValue = "0.001") double rate,
            @Option(names = "--hindsight", defaultValue = "0.8", description = "the later moves' share of a target")
                    double hindsight,
            @Option(names = "--fresh", description = "begin with random weights") boolean fresh)
            throws IOException {
        List<Stretch> learned = new ArrayList<>();
        List<Stretch> heldOut = new ArrayList<>();
        List<PlayedGame> games = new ArrayList<>(new GameFolder(folder).readLatest(latest));
        for (Path other : others == null ? List.<Path>of() : others) {
            games.addAll(new GameFolder(other).readLatest(latest));
        }
        ExampleReader reader = new ExampleReader(hindsight);
        for (int from = 0; from < games.size(); from += BLOCK) {
            (from / BLOCK % HELD_OUT == 1 ? heldOut : learned)
                    .addAll(reader.stretches(games.subList(from, Math.min(games.size(), from + BLOCK))));
        }
        Learner learner = fresh ? Learner.fresh() : Learner.continuing(Network::of);
        int positions =
                learned.stream().mapToInt(stretch -> stretch.examples().size()).sum();
        log.println("learning from " + positions + " positions; held out: " + learner.loss(heldOut));
        learner.learn(learned, epochs, rate);
        WholeFile.write(weights, out -> NetworkFile.write(learner::quantised, out));
        log.println("wrote " + weights + "; held out: " + learner.loss(heldOut));
    }

    @Command(description = "Tunes the search's settings, and keeps the games.")
    void tune(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--nodes", defaultValue = "8000") int nodes,
            @Option(names = "--pairs", defaultValue = "2500") int pairs,
            @Option(names = "--rate", defaultValue = "0.005", description = "in steps for each point") double rate)
            throws IOException {
        try (GameLog games = new GameLog(new GameFolder(folder))) {
            new Trials(games, log).tune(nodes, pairs, rate);
        }
    }

    @Command(description = "Tests other weights or settings against the engine's own, and keeps the games.")
    void test(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--weights") @Nullable Path weights,
            @Option(names = "--set", paramLabel = "SETTING=N", split = ",") @Nullable
                    Map<SearchParameter, Integer> settings,
            @Option(names = "--nodes", defaultValue = "8000") int nodes,
            @Option(names = "--pairs", defaultValue = ALL, description = "to stop at") int pairs,
            @Option(names = "--gain", defaultValue = "15", description = "in Elo, to test against none") double gain)
            throws IOException {
        Function<Rule, Network> networks = weights == null ? Network::of : readAll(weights);
        try (GameLog games = new GameLog(new GameFolder(folder))) {
            new Trials(games, log)
                    .test(
                            new Contender(networks, Trials.with(settings == null ? Map.of() : settings), nodes),
                            new Contender(Network::of, Selectivity.TUNED, nodes),
                            new Sprt(0, gain),
                            pairs);
        }
    }

    private static Function<Rule, Network> readAll(Path weights) throws IOException {
        Map<Rule, Network> networks = new EnumMap<>(Rule.class);
        for (Rule rule : Rule.values()) {
            try (InputStream in = Files.newInputStream(weights)) {
                networks.put(rule, NetworkFile.read(in, rule));
            }
        }
        return rule -> Objects.requireNonNull(networks.get(rule));
    }

    @Command(description = "Plays slow games to their end, from even and uneven openings, to calibrate on.")
    void slow(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--nodes", defaultValue = "50000") int nodes,
            @Option(names = "--games", defaultValue = "500") int count)
            throws IOException {
        try (GameLog games = new GameLog(new GameFolder(folder))) {
            Duel duel = new Duel(games.seed(), UNDECIDED_WITHIN);
            for (int game = 0; game < count; game++) {
                games.add(duel.playAlone(new Contender(Network::of, Selectivity.TUNED, nodes)));
            }
        }
    }

    @Command(description = "Sets the win rates and draw chances of the finished games beside their results.")
    void calibrate(
            @Parameters(paramLabel = "FOLDER") Path folder,
            @Option(names = "--latest", defaultValue = ALL, description = "files to count") int latest)
            throws IOException {
        log.println(new CalibrationReport(new GameFolder(folder).readLatest(latest)));
    }
}
