package fivefold.engine.external;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.engine.threads.Daemons;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An engine's process. Its output waits in a queue of fixed size, so a flood only holds up the engine. */
final class EngineProcess implements AutoCloseable {
    private static final int WAITING_LINES = 1024;
    private static final long CENSUS_NANOS = Duration.ofSeconds(2).toNanos();
    private static final long LAST_WORDS_MILLIS = 200;
    private static final long EXIT_MILLIS = 1000;

    private final Process process;
    private final Transcript transcript;
    private final BlockingQueue<String> output = new ArrayBlockingQueue<>(WAITING_LINES);
    /** Remembered as they appear, because once their parent has died nothing leads to them. */
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    private final Thread outputReader;
    private final Thread errorReader;
    private final Thread killerAtExit = new Thread(this::killAll, "engine killer");
    private long nextCensus = System.nanoTime();

    EngineProcess(ProcessBuilder launch, Transcript transcript) throws IOException {
        this.transcript = transcript;
        process = launch.start();
        outputReader = reader(process.getInputStream(), this::queue);
        errorReader = reader(process.getErrorStream(), transcript::complained);
        try {
            Runtime.getRuntime().addShutdownHook(killerAtExit);
        } catch (IllegalStateException exiting) {
            killAll();
        }
    }

    private interface LineSink {
        void accept(String line) throws InterruptedException;
    }

    /** An engine that has gone is noticed when its answer is awaited, so a failure here is only logged. */
    void send(List<String> lines) {
        lines.forEach(transcript::sent);
        try {
            process.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException gone) {
            transcript.sent("(" + gone.getMessage() + ")");
        }
    }

    /** The next line, or null if none comes in time. */
    @Nullable
    String poll(long millis) throws InterruptedException {
        String line = output.poll(millis, TimeUnit.MILLISECONDS);
        if (line == null && System.nanoTime() - nextCensus >= 0) {
            noteDescendants();
        }
        return line;
    }

    /** Whether the process has ended, and all that it wrote has been read. */
    boolean hasEnded() throws InterruptedException {
        if (process.isAlive()) {
            return false;
        }
        outputReader.join(LAST_WORDS_MILLIS);
        errorReader.join(LAST_WORDS_MILLIS);
        return output.isEmpty();
    }

    int exitStatus() {
        return process.exitValue();
    }

    void noteDescendants() {
        descendants.removeIf(descendant -> !descendant.isAlive());
        process.descendants().forEach(descendants::add);
        nextCensus = System.nanoTime() + CENSUS_NANOS;
    }

    /** Asks the engine to end, and makes sure of it. */
    @Override
    public void close() {
        noteDescendants();
        send(List.of("END"));
        awaitExit();
        kill();
    }

    void kill() {
        killAll();
        awaitExit();
        outputReader.interrupt();
        try {
            Runtime.getRuntime().removeShutdownHook(killerAtExit);
        } catch (IllegalStateException exiting) {
            transcript.sent("(" + exiting.getMessage() + ")");
        }
    }

    private void killAll() {
        List<ProcessHandle> doomed = Stream.concat(Stream.of(process.toHandle()), descendants.stream())
                .filter(ProcessHandle::isAlive)
                .flatMap(parent -> Stream.concat(Stream.of(parent), parent.descendants()))
                .toList();
        doomed.forEach(ProcessHandle::destroyForcibly);
    }

    private void awaitExit() {
        try {
            process.waitFor(EXIT_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private void queue(String line) throws InterruptedException {
        transcript.received(line);
        output.put(line);
    }

    private Thread reader(InputStream stream, LineSink sink) {
        return Daemons.start(() -> read(stream, sink), "engine output");
    }

    private void read(InputStream stream, LineSink sink) {
        try (stream) {
            LineInput lines = new LineInput(stream);
            for (String line = lines.next(); line != null; line = lines.next()) {
                sink.accept(line);
            }
        } catch (IOException | InterruptedException closed) {
            transcript.received("(" + closed + ")");
        }
    }
}
