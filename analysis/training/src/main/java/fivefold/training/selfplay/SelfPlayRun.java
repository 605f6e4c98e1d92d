package fivefold.training.selfplay;

import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import fivefold.training.games.GameFile;
import fivefold.training.games.GameFolder;
import fivefold.training.games.PlayedGame;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Fills a folder with games. A file's number is its seed and none is played twice, so a stopped run can go on. */
public record SelfPlayRun(
        GameFolder folder, Function<Rule, Network> networks, RuleShares rules, int nodes, int gamesAFile) {
    /** Plays until the folder has the files numbered below {@code files}. */
    public void fill(int files, int threads, PrintWriter log)
            throws IOException, InterruptedException, ExecutionException {
        Files.createDirectories(folder.path());
        AtomicInteger numbers = new AtomicInteger();
        Callable<Integer> worker = () -> {
            int number;
            while ((number = numbers.getAndIncrement()) < files) {
                play(number, log);
            }
            return number;
        };
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Integer> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private void play(int number, PrintWriter log) throws IOException {
        Path file = folder.file(number);
        if (!Files.exists(file)) {
            List<PlayedGame> games = SelfPlay.games(networks, rules, nodes, number, gamesAFile);
            GameFile.write(games, file);
            int positions =
                    games.stream().mapToInt(game -> game.labels().size()).sum();
            log.println("played " + file + ": " + positions + " positions");
        }
    }
}
