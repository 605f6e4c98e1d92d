package fivefold.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Point;
import fivefold.lan.wire.Message;
import fivefold.web.Phone;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How long the coach's move takes to reach the last of many browsers, and a class's answers to be confirmed. */
public final class ClassBenchmark {
    private static final String CODE = "OPEN";
    private static final int MOVES = 40;
    private static final long PAUSE_MILLIS = 300;

    private ClassBenchmark() {}

    /** The class is the product in a process of its own, led from its standard input. Each pupil has its own connection. */
    public static void main(String[] arguments) throws Exception {
        Path home = Files.createTempDirectory("fivefold");
        String moves = IntStream.range(0, MOVES)
                .mapToObj(move -> "{\"move\": \"%s\", \"comment\": \"Page %d.\"}"
                        .formatted(Point.of(move % 15, move / 15 * 2), move))
                .collect(Collectors.joining(", "));
        Path lesson =
                Files.writeString(home.resolve("lesson.json"), "{\"rule\": \"renju\", \"moves\": [" + moves + "]}");
        ProcessBuilder builder = new ProcessBuilder(
                arguments[0],
                "class",
                lesson.toString(),
                "--bind=127.0.0.1",
                "--port=0",
                "--code=" + CODE,
                "--unlisted");
        builder.environment().put("FIVEFOLD_HOME", home.toString());
        Process host = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try (PrintStream coach = new PrintStream(host.getOutputStream(), true, UTF_8)) {
            String link = host.inputReader(UTF_8).readLine();
            List<Phone> phones = IntStream.range(0, Integer.parseInt(arguments[1]))
                    .mapToObj(number -> new Phone(link, "en").join("Pupil " + number, CODE))
                    .toList();
            coach.println("call");
            phones.forEach(phone -> phone.untilSays("Choose what to do"));
            timeMoves(phones, coach);
            timeAnswers(phones, coach);
        } finally {
            host.destroy();
        }
    }

    /** From the coach's line until every pupil has read the new page, with its picture. */
    private static void timeMoves(List<Phone> phones, PrintStream coach) throws InterruptedException {
        List<Double> millis = new ArrayList<>();
        for (int move = 0; move < MOVES; move++) {
            List<CompletableFuture<Message>> pages =
                    phones.stream().map(Phone::news).toList();
            Thread.sleep(PAUSE_MILLIS + phones.size());
            long sent = System.nanoTime();
            coach.println("next");
            for (CompletableFuture<Message> page : pages) {
                require(page.join().text("words").equals("Page " + move + "."), page.join());
            }
            millis.add((System.nanoTime() - sent) / 1e6);
        }
        double first = millis.get(0);
        Collections.sort(millis);
        System.out.printf(
                Locale.ROOT,
                "%d moves to %d browsers: first %.0f ms, median %.0f ms, 95 %% %.0f ms, longest %.0f ms%n",
                MOVES,
                phones.size(),
                first,
                millis.get(MOVES / 2),
                millis.get(MOVES * 95 / 100 - 1),
                millis.get(MOVES - 1));
    }

    private static void timeAnswers(List<Phone> phones, PrintStream coach) {
        coach.println("ask");
        phones.forEach(phone -> phone.untilSays("The coach asks"));
        long sent = System.nanoTime();
        for (CompletableFuture<Message> page :
                phones.stream().map(phone -> phone.offer("h8")).toList()) {
            require(page.join().text("feedback").contains("h8"), page.join());
        }
        System.out.printf(
                Locale.ROOT,
                "%d answers at once: all confirmed in %.0f ms%n",
                phones.size(),
                (System.nanoTime() - sent) / 1e6);
    }

    private static void require(boolean expected, Message page) {
        if (!expected) {
            throw new IllegalStateException("An unexpected page: " + new String(page.bytes(), UTF_8));
        }
    }
}
