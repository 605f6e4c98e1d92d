package fivefold.engine.external;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running engine, set to one rule and size: what it can do, what it has been told, and the waits for its answers. */
final class RunningEngine {
    private static final Messages TEXT = Messages.of(RunningEngine.class);
    private static final Duration BRIEF = Duration.ofMillis(300);
    private static final Duration ASK_AGAIN = Duration.ofMillis(50);
    private static final int PROBES = 3;
    private static final Pattern RULE_REFUSAL = Pattern.compile("(?i)ERROR (?!unknown command).*\\brule.*");

    private final Launcher launcher;
    private final Transcript transcript;
    private final Timeouts timeouts;
    private final Position empty;
    private final Map<String, String> options;
    private final Map<String, Long> settings = new LinkedHashMap<>();
    private EngineProcess process;
    private BooleanSupplier stop = () -> false;
    private String about = "";
    private boolean yixin;
    private Clearing clearing = Clearing.RESTART;

    /** Starts the engine's process. */
    interface Launcher {
        EngineProcess launch() throws ProtocolFault;
    }

    /** What it takes to get an empty board. {@code RESTART} is optional in the protocol. */
    private enum Clearing {
        RESTART,
        NEW_PROCESS,
        /** It needs a new process each time, and this one has not been given a position yet. */
        NOTHING
    }

    RunningEngine(
            Launcher launcher, Transcript transcript, Timeouts timeouts, Position empty, Map<String, String> options)
            throws ProtocolFault {
        this.launcher = launcher;
        this.process = launcher.launch();
        this.transcript = transcript;
        this.timeouts = timeouts;
        this.empty = empty;
        this.options = options;
    }

    /** From now on, a wait that is more than brief ends with an {@link InterruptedException} when this says so. */
    void heed(BooleanSupplier wish) {
        stop = wish;
    }

    void greet() throws ProtocolFault, InterruptedException {
        start();
        clearing = probe();
        sendSettings();
        set("timeout_match", 0);
        if (yixin) {
            set("show_detail", 2);
        }
        if (clearing == Clearing.RESTART) {
            // A refusal of the rule comes before the answer to this.
            restart();
        }
    }

    Position emptyBoard() {
        return empty;
    }

    Timeouts patience() {
        return timeouts;
    }

    /** Its answer to {@code ABOUT}, or "". */
    String about() {
        return about;
    }

    /** Whether it knows the Yixin extensions, and so can be stopped and limited. It may not know all of them. */
    boolean isYixin() {
        return yixin;
    }

    void send(String... lines) {
        process.send(List.of(lines));
    }

    void send(List<String> lines) {
        process.send(lines);
    }

    /** Sends a setting unless the engine has it or the user chose another, and says whether it did. */
    boolean set(String key, long value) {
        boolean chosen = !key.startsWith("time") && options.keySet().stream().anyMatch(key::equalsIgnoreCase);
        if (chosen || Long.valueOf(value).equals(settings.put(key, value))) {
            return false;
        }
        send("INFO " + key + " " + value);
        return true;
    }

    /** Lifts a limit, if one was ever set. */
    void reset(String key, long unlimited) {
        if (settings.containsKey(key)) {
            set(key, unlimited);
        }
    }

    ReplyWait listen() {
        return new ReplyWait(process, transcript);
    }

    /** Clears its board, which {@code BOARD} alone does not do in every engine. */
    void restart() throws ProtocolFault, InterruptedException {
        if (clearing == Clearing.RESTART && obeysRestart()) {
            return;
        }
        if (clearing != Clearing.NOTHING) {
            process.close();
            process = launcher.launch();
            start();
            if (yixin) {
                send("YXSHOWINFO");
            }
            sendSettings();
        }
        clearing = Clearing.NEW_PROCESS;
    }

    /** Drops what is left of the last search, and waits until the engine listens: some drop commands while busy. */
    void settle() throws ProtocolFault, InterruptedException {
        ReplyWait stale = listen();
        while (process.poll(0) != null) {
            if (stale.hasLasted(timeouts.answer())) {
                throw new ProtocolFault(TEXT.get("fault.restless"));
            }
        }
        if (yixin && !about.isEmpty()) {
            awaitAbout(line -> {});
        }
    }

    /** Asks who it is until it says so, and passes on whatever else comes. */
    void awaitAbout(Consumer<String> others) throws ProtocolFault, InterruptedException {
        ReplyWait wait = listen();
        Duration nextQuestion = Duration.ZERO;
        while (!wait.hasLasted(timeouts.answer())) {
            if (wait.hasLasted(nextQuestion)) {
                send("ABOUT");
                nextQuestion = wait.elapsed().multipliedBy(2).plus(ASK_AGAIN);
            }
            String line = next(wait);
            if (about.equals(line)) {
                return;
            }
            if (line != null) {
                others.accept(line);
            }
        }
        throw new ProtocolFault(
                wait.withClue(TEXT.get("fault.silent", "ABOUT", wait.elapsed().toSeconds())));
    }

    void close() {
        process.close();
    }

    void kill() {
        process.kill();
    }

    private void sendSettings() {
        options.forEach((key, value) -> send("INFO " + key + " " + value));
        send("INFO rule " + ProtocolText.codeOf(empty.rule()));
        settings.forEach((key, value) -> send("INFO " + key + " " + value));
    }

    private void start() throws ProtocolFault, InterruptedException {
        send("START " + empty.size());
        ReplyWait wait = listen();
        String refusal = "";
        Duration limit = timeouts.start();
        while (!wait.hasLasted(limit)) {
            String line = requireNonNullElse(next(wait), "");
            if (line.equalsIgnoreCase("OK")) {
                process.noteDescendants();
                return;
            }
            // An error about a missing file may still be followed by OK.
            if (refusal.isEmpty() && startsWith(line, "ERROR")) {
                limit = wait.elapsed().plus(timeouts.answer().dividedBy(2));
                refusal = line;
            }
        }
        throw new ProtocolFault(
                refusal.isEmpty()
                        ? wait.withClue(
                                TEXT.get("fault.silent", "START", wait.elapsed().toSeconds()))
                        : TEXT.get("fault.size", empty.size(), ReplyWait.excerpt(refusal)));
    }

    /**
     * Learns who it is, whether it knows the extensions, and how its board is cleared. Unknown commands may get no answer
     * at all, so the answer to the last question marks the end of the others'.
     */
    private Clearing probe() throws ProtocolFault, InterruptedException {
        send("YXSHOWINFO", "ABOUT", "RESTART");
        ReplyWait wait = listen();
        int answers = 0;
        while (!wait.hasLasted(timeouts.answer())) {
            String line = requireNonNullElse(next(wait), "");
            if (line.equalsIgnoreCase("OK")) {
                return Clearing.RESTART;
            } else if (MoveWait.isMove(line)) {
                return Clearing.NEW_PROCESS;
            } else if (startsWith(line, "MESSAGE INFO MAX_")) {
                answers += yixin ? 0 : 1;
                yixin = true;
            } else if (startsWith(line, "UNKNOWN") || startsWith(line, "ERROR")) {
                if (++answers >= PROBES) {
                    break;
                }
            } else if (!line.isEmpty() && !ReplyWait.isChatter(line)) {
                answers += about.isEmpty() ? 1 : 0;
                about = line;
            }
        }
        return Clearing.NOTHING;
    }

    private boolean obeysRestart() throws ProtocolFault, InterruptedException {
        send("RESTART");
        ReplyWait wait = listen();
        while (!wait.hasLasted(timeouts.answer())) {
            String line = requireNonNullElse(next(wait), "");
            if (line.equalsIgnoreCase("OK")) {
                return true;
            }
            if (empty.rule() != Rule.FREESTYLE && RULE_REFUSAL.matcher(line).matches()) {
                throw new ProtocolFault(wait.withClue(TEXT.get("fault.rule", Words.of(empty.rule()))));
            }
        }
        return false;
    }

    private @Nullable String next(ReplyWait wait) throws ProtocolFault, InterruptedException {
        if (wait.hasLasted(BRIEF) && stop.getAsBoolean()) {
            throw new InterruptedException();
        }
        return wait.next();
    }

    private static boolean startsWith(String line, String word) {
        return line.regionMatches(true, 0, word, 0, word.length());
    }
}
