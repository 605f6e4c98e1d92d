package fivefold.lan.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Point;
import fivefold.game.play.Action;
import fivefold.lan.Address;
import fivefold.lan.client.Guest;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** How long a move takes to reach the last of many spectators. docs/lan.md gives the command. */
final class SpectatorBenchmark {
    private static final int SPECTATORS = 200;
    private static final int MOVES = 100;
    private static final long PAUSE_MILLIS = 200;

    private SpectatorBenchmark() {}

    /** The host is the product in a process of its own, with Black played from its standard input. */
    public static void main(String[] arguments) throws Exception {
        Path home = Files.createTempDirectory("fivefold");
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        ProcessBuilder builder = new ProcessBuilder(
                arguments[0],
                "host",
                "--bind",
                "127.0.0.1",
                "--port",
                Integer.toString(port),
                "--code",
                Club.CODE,
                "--unlisted",
                "--size",
                "22",
                "--rule",
                "standard");
        builder.environment().put("FIVEFOLD_HOME", home.toString());
        Process host = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        try (Club club = new Club(home);
                PrintStream typed = new PrintStream(host.getOutputStream(), true, UTF_8)) {
            System.out.println(host.errorReader(UTF_8).readLine());
            measure(club, new Address("127.0.0.1", port), typed);
        } finally {
            host.destroy();
        }
    }

    /** The time runs from White's sending a move until every spectator's thread has read and checked the new game. */
    private static void measure(Club club, Address address, PrintStream black) throws Exception {
        Guest white = club.guest(address, "White");
        List<Guest> spectators = new ArrayList<>();
        while (spectators.size() < SPECTATORS) {
            spectators.add(club.guest(address, "Spectator"));
        }
        List<Double> millis = new ArrayList<>();
        for (int number = 0; number < MOVES; number += 2) {
            int made = number;
            black.println(pointOf(made));
            club.until(() -> white.game() != null && white.game().game().turns().size() == made + 1);
            Thread.sleep(PAUSE_MILLIS);
            long sent = System.nanoTime();
            white.act(new Action.Place(pointOf(made + 1)));
            Thread.sleep(PAUSE_MILLIS);
            club.until(() -> spectators.stream()
                    .allMatch(any ->
                            any.game() != null && any.game().game().turns().size() == made + 2));
            millis.add((spectators.stream()
                                    .mapToLong(any -> any.game().heardAt())
                                    .max()
                                    .orElseThrow()
                            - sent)
                    / 1e6);
        }
        System.out.printf(Locale.ROOT, "first move %.1f ms%n", millis.get(0));
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%d moves to %d spectators: median %.1f ms, 95 %% %.1f ms, longest %.1f ms%n",
                millis.size(),
                SPECTATORS,
                millis.get(millis.size() / 2),
                millis.get(millis.size() * 95 / 100),
                millis.get(millis.size() - 1));
    }

    /** On every other row, so that nobody gets five. */
    private static Point pointOf(int move) {
        return Point.of(move % 22, move / 22 * 2);
    }
}
