package fivefold.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Point;
import fivefold.game.play.Action;
import fivefold.lan.Address;
import fivefold.lan.Secrets;
import fivefold.lan.client.Guest;
import fivefold.lan.client.Invitation;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** How long a move takes to reach the last of many spectators. */
public final class SpectatorBenchmark {
    private static final String CODE = "OPEN";
    private static final int SPECTATORS = 200;
    private static final int MOVES = 100;
    private static final long PAUSE_MILLIS = 200;

    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final List<Guest> guests = new CopyOnWriteArrayList<>();
    private final Path home;
    private final Address address;

    private SpectatorBenchmark(Path home, Address address) {
        this.home = home;
        this.address = address;
    }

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
                CODE,
                "--unlisted",
                "--size",
                "22",
                "--rule",
                "standard");
        builder.environment().put("FIVEFOLD_HOME", home.toString());
        Process host = builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        SpectatorBenchmark benchmark = new SpectatorBenchmark(home, new Address("127.0.0.1", port));
        try (PrintStream typed = new PrintStream(host.getOutputStream(), true, UTF_8)) {
            System.out.println(host.errorReader(UTF_8).readLine());
            benchmark.measure(typed);
        } finally {
            benchmark.guests.forEach(Guest::close);
            host.destroy();
        }
    }

    /** The time runs from White's sending a move until every spectator's thread has read and checked the new game. */
    private void measure(PrintStream black) throws Exception {
        Guest white = join("White");
        List<Guest> spectators = joinAtOnce(white);
        List<Double> millis = new ArrayList<>();
        for (int number = 0; number < MOVES; number += 2) {
            int made = number;
            black.println(pointOf(made));
            until(() -> hasSeen(white, made + 1));
            Thread.sleep(PAUSE_MILLIS);
            long sent = System.nanoTime();
            white.act(new Action.Place(pointOf(made + 1)));
            Thread.sleep(PAUSE_MILLIS);
            until(() -> spectators.stream().allMatch(any -> hasSeen(any, made + 2)));
            millis.add((spectators.stream()
                                    .mapToLong(any ->
                                            Objects.requireNonNull(any.game()).heardAt())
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

    /** Meanwhile a player chats, to see whether the crowd holds up those who are in. */
    private List<Guest> joinAtOnce(Guest player) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        long began = System.nanoTime();
        List<Future<Guest>> joining = Stream.generate(() -> threads.submit(() -> join("Spectator")))
                .limit(SPECTATORS)
                .toList();
        threads.shutdown();
        List<Double> millis = new ArrayList<>();
        do {
            long sent = System.nanoTime();
            player.say("hello");
            until(() -> !player.isWaiting());
            millis.add((System.nanoTime() - sent) / 1e6);
        } while (!threads.awaitTermination(PAUSE_MILLIS, TimeUnit.MILLISECONDS));
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%d joined at once in %.1f s; meanwhile chat was answered in a median of %.0f ms, and at worst %.0f ms%n",
                SPECTATORS,
                (System.nanoTime() - began) / 1e9,
                millis.get(millis.size() / 2),
                millis.get(millis.size() - 1));
        List<Guest> spectators = new ArrayList<>();
        for (Future<Guest> joined : joining) {
            spectators.add(joined.get());
        }
        return spectators;
    }

    private Guest join(String name) throws Exception {
        Guest guest = Guest.join(new Invitation(address, CODE, name, Secrets.newToken(), false), home, events::add);
        guest.listen(() -> {});
        guests.add(guest);
        return guest;
    }

    /** Runs the guests' events until something holds. */
    private void until(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Objects.requireNonNull(events.poll(1, TimeUnit.MINUTES), "The host has fallen silent")
                    .run();
        }
    }

    private static boolean hasSeen(Guest guest, int turns) {
        return guest.game() != null && guest.game().game().turns().size() == turns;
    }

    /** On every other row, so that nobody gets five. */
    private static Point pointOf(int move) {
        return Point.of(move % 22, move / 22 * 2);
    }
}
