package fivefold.engine.training;

import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.network.NetworkFile;
import fivefold.game.Rule;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Plays and learns, generation after generation; docs/network.md gives the command. A file appears only when it is whole,
 * and what is there is not made again, so a run can be stopped at any time and begun again.
 */
public final class Training {
    /** Every so many games, one is kept from the learner, to measure it by. */
    private static final int HELD_OUT = 23;

    private static final int EPOCHS = 3;
    private static final double RATE = 0.006;
    private static final int THREADS = 2;

    private final Path folder;
    private final Plan plan;
    private final PrintStream log;

    /** What a generation plays: so many files of so many games, at so many nodes a move. */
    record Plan(int files, int games, int nodes) {}

    Training(Path folder, Plan plan, PrintStream log) {
        this.folder = folder;
        this.plan = plan;
        this.log = log;
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length != 4) {
            System.err.println("Usage: Training FOLDER GENERATIONS FILES NODES");
            System.exit(2);
        }
        Plan plan = new Plan(Integer.parseInt(arguments[2]), 200, Integer.parseInt(arguments[3]));
        new Training(Path.of(arguments[0]), plan, System.out).runTo(Integer.parseInt(arguments[1]));
    }

    void runTo(int generations) throws IOException, InterruptedException, ExecutionException {
        for (int generation = 1; generation <= generations; generation++) {
            if (!Files.exists(network(generation))) {
                play(generation);
                learn(generation);
            }
        }
    }

    Path network(int generation) {
        return folder.resolve(generation + ".network");
    }

    private void play(int generation) throws IOException, InterruptedException, ExecutionException {
        Map<Rule, Network> players = new EnumMap<>(Rule.class);
        for (Rule rule : Rule.values()) {
            players.put(rule, generation == 1 ? Network.of(rule) : read(network(generation - 1), rule));
        }
        Path games = Files.createDirectories(games(generation));
        List<Callable<Path>> files = new ArrayList<>();
        for (int number = 0; number < plan.files; number++) {
            Path file = games.resolve("%05d.games".formatted(number));
            long seed = 100_003L * generation + number;
            if (!Files.exists(file)) {
                files.add(() -> {
                    List<PlayedGame> played = new SelfPlay(players::get, plan.nodes, seed).games(plan.games);
                    WholeFile.write(file, out -> PlayedGame.write(played, out));
                    log.println("played " + file);
                    return file;
                });
            }
        }
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Path> file : threads.invokeAll(files)) {
                file.get();
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** Goes on from the last generation's weights, with the games of this one and all before it. */
    private void learn(int generation) throws IOException {
        List<Example> learned = new ArrayList<>();
        List<Example> heldOut = new ArrayList<>();
        for (int earlier = 1; earlier <= generation; earlier++) {
            List<PlayedGame> games = PlayedGame.readAll(games(earlier));
            if (earlier == generation) {
                log.println(new Calibration(games));
            }
            heldOut.clear();
            for (int index = 0; index < games.size(); index++) {
                (index % HELD_OUT == 0 ? heldOut : learned).addAll(Example.of(games.get(index)));
            }
        }
        Learner learner = new Learner();
        if (generation > 1) {
            learner.readFrom(
                    new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(weights(generation - 1)))));
        }
        Learner.Loss before = learner.loss(heldOut);
        learner.learn(learned, EPOCHS, RATE);
        WholeFile.write(weights(generation), learner::writeTo);
        WholeFile.write(network(generation), out -> NetworkFile.write(learner::quantised, out));
        log.printf(
                "learned %s from %d positions: %s, was %s%n",
                network(generation), learned.size(), learner.loss(heldOut), before);
    }

    private Path games(int generation) {
        return folder.resolve(String.valueOf(generation));
    }

    private Path weights(int generation) {
        return folder.resolve(generation + ".floats");
    }

    private static Network read(Path file, Rule rule) throws IOException {
        return NetworkFile.read(new ByteArrayInputStream(Files.readAllBytes(file)), rule);
    }
}
