package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The three standard streams, never held back in a buffer. They are in UTF-8, but for what is typed in a Windows console. */
final class Console {
    private static final Messages TEXT = Messages.of(Console.class);
    private static final String ERASE_LINE = "\r\u001b[K";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final InputStream bytesIn;
    private final BufferedReader in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean errIsTerminal;
    private final Kind kind;
    private final List<String> toRepeat = new ArrayList<>();
    private boolean progressShown;

    /** Who is at the other end: a script, a person who types, or one who also reads a terminal with colours and a cursor. */
    enum Kind {
        SCRIPT,
        KEYBOARD,
        SCREEN
    }

    /** The program that read our output has had enough, as {@code head} does. That is no fault. */
    static final class ReaderGone extends IOException {}

    Console(InputStream in, OutputStream out, OutputStream err, boolean errIsTerminal) {
        this(in, out, err, errIsTerminal, Kind.SCRIPT);
    }

    Console(InputStream in, OutputStream out, OutputStream err, boolean errIsTerminal, Kind kind) {
        this.kind = kind;
        this.in = new BufferedReader(
                new InputStreamReader(in, Charset.forName(System.getProperty("fivefold.typed", "UTF-8"))));
        this.bytesIn = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.errIsTerminal = errIsTerminal;
    }

    /** {@code System.err} leads to the log. Java cannot tell a terminal on standard error, so the start script says. */
    static Console ofProcess() {
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Boolean.getBoolean("fivefold.terminal"),
                requireNonNullElse(Ids.find(Kind.class, System.getProperty("fivefold.console", "")), Kind.SCRIPT));
    }

    /** What is quoted from a file or another player must not send the terminal commands. */
    static String harmless(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }

    boolean isTypedAt() {
        return kind != Kind.SCRIPT;
    }

    boolean isScreen() {
        return kind == Kind.SCREEN;
    }

    /** Standard input, for a command that does not use {@link #readLine}. */
    InputStream bytesIn() {
        return bytesIn;
    }

    /** The next line of standard input, or null at its end. */
    @Nullable
    String readLine() throws IOException {
        try {
            String line = in.readLine();
            return line != null && line.startsWith(BYTE_ORDER_MARK) ? line.substring(1) : line;
        } catch (IOException fault) {
            throw new IOException(TEXT.get("input.failed", fault.getMessage()), fault);
        }
    }

    /** Writes a result, and ends its line. */
    void print(String text) throws IOException {
        write(text + "\n");
    }

    void write(String text) throws IOException {
        eraseProgress();
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException fault) {
            throw outIsPipe()
                    ? new ReaderGone()
                    : new IOException(TEXT.get("output.failed", fault.getMessage()), fault);
        }
    }

    /** Writes a warning or a failure. */
    void tell(String message) {
        eraseProgress();
        err.println("fivefold: " + harmless(message));
    }

    /** The same for news that must not be missed, which whoever clears the screen shows again. */
    void tellLastingly(String message) {
        tell(message);
        toRepeat.add(message);
    }

    /** What {@link #tellLastingly} has been told since the last call. */
    List<String> takeLasting() {
        List<String> messages = List.copyOf(toRepeat);
        toRepeat.clear();
        return messages;
    }

    /** Shows a line that the next output replaces, if a person is watching. */
    void progress(Supplier<String> line) {
        if (errIsTerminal) {
            err.print(ERASE_LINE + line.get());
            progressShown = true;
        }
    }

    private void eraseProgress() {
        if (progressShown) {
            err.print(ERASE_LINE);
            progressShown = false;
        }
    }

    /** The words "Broken pipe" vary with the system's language; that a pipe has no position does not. */
    private boolean outIsPipe() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException cannotSeek) {
            return true;
        }
    }
}
