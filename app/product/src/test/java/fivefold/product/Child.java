package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;

/** A child process that has ended. */
record Child(int status, String out, String err) {
    static Child run(ProcessBuilder command) {
        return run(command, "");
    }

    static Child run(ProcessBuilder command, String input) {
        return start(command, input).join();
    }

    /** Starts a process with a short input. */
    static CompletableFuture<Child> start(ProcessBuilder command, String input) {
        try {
            Process process = command.start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            CompletableFuture<String> out = drain(process.getInputStream());
            CompletableFuture<String> err = drain(process.getErrorStream());
            return out.thenCombine(
                    err,
                    (results, messages) -> new Child(process.onExit().join().exitValue(), results, messages));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static CompletableFuture<String> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                task -> new Thread(task).start());
    }
}
