package fivefold.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.lan.host.Relay;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Two players and a spectator, each the product in a process of its own, play 200 games with the guests behind a
 * {@link Relay}. The argument is the start script.
 */
public final class RelayBenchmark {
    private static final int GAMES = 200;

    private final String product;
    private final Path folder;
    private final List<Process> started = new ArrayList<>();

    private RelayBenchmark(String product, Path folder) {
        this.product = product;
        this.folder = folder;
    }

    public static void main(String[] arguments) throws Exception {
        RelayBenchmark trial = new RelayBenchmark(arguments[0], Files.createTempDirectory("fivefold"));
        try {
            trial.run();
        } finally {
            trial.started.forEach(Process::destroy);
        }
    }

    private void run() throws Exception {
        Process host = start("host", "host", "--bind", "127.0.0.1", "--port", "0", "--unlisted");
        int port = Integer.parseInt(host.errorReader(UTF_8).readLine().replaceFirst(".*:(\\d+),.*", "$1"));
        try (Relay relay = new Relay(port, 1)) {
            start("spectator", "join", relay.address().toString(), "--watch");
            Process guest = start("guest", "join", relay.address().toString());
            while (Files.readAllLines(folder.resolve("logs/lan.log")).stream()
                            .filter(line -> line.contains("is in as"))
                            .count()
                    < 3) {
                Thread.sleep(100);
            }
            relay.beginCutting();
            long moves = typeGames(List.of(host, guest));
            while (!Stream.of("host", "guest", "spectator")
                    .allMatch(side -> recordOf(side).split("\"result\"", -1).length > GAMES)) {
                Thread.sleep(500);
            }
            System.out.printf(
                    "%d games, %d cuts; %d moves typed, %d recorded; %d different records%n",
                    GAMES,
                    relay.cuts(),
                    moves,
                    JsonPieces.readStudy(recordOf("host").getBytes(UTF_8)).moveCount(),
                    Stream.of("host", "guest", "spectator")
                            .map(this::recordOf)
                            .distinct()
                            .count());
        }
    }

    /** Each game is a few random moves, after which the last to move resigns. Returns the number of moves. */
    private static long typeGames(List<Process> players) throws IOException {
        Random random = new Random(1);
        long moves = 0;
        for (int game = 0; game < GAMES; game++) {
            List<Point> points =
                    new ArrayList<>(Position.empty(Rule.FREESTYLE, 15).freePoints());
            Collections.shuffle(points, random);
            int length = random.nextInt(3, 9);
            for (int ply = 0; ply < length; ply++) {
                type(players.get((game + ply) % 2), points.get(ply) + (ply == length - 1 ? "\nresign" : ""));
            }
            moves += length;
            for (Process player : game < GAMES - 1 ? players : List.<Process>of()) {
                type(player, "rematch");
            }
        }
        return moves;
    }

    private static void type(Process player, String line) throws IOException {
        player.outputWriter(UTF_8).append(line).append('\n').flush();
    }

    private String recordOf(String side) {
        try {
            return Files.readString(folder.resolve(side + ".json"));
        } catch (IOException notYet) {
            return "";
        }
    }

    private Process start(String side, String... arguments) throws IOException {
        List<String> command = Stream.of(
                        List.of(product),
                        List.of(arguments),
                        List.of(
                                "--code",
                                "OPEN",
                                "--name",
                                side,
                                "--save",
                                folder.resolve(side + ".json").toString()))
                .flatMap(List::stream)
                .toList();
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("FIVEFOLD_HOME", folder.toString());
        started.add(builder.start());
        return started.get(started.size() - 1);
    }
}
