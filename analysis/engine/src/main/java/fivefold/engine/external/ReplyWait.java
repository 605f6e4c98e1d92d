package fivefold.engine.external;

import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One wait for an engine. It notices when the engine dies or floods, and remembers the best clue to a silence. */
final class ReplyWait {
    private static final Messages TEXT = Messages.of(ReplyWait.class);
    private static final Pattern CHATTER = Pattern.compile("(?i)(MESSAGE|DEBUG|INFO)\\b.*", Pattern.DOTALL);
    private static final long POLL_MILLIS = 10;
    private static final int FLOOD_LINES = 50_000;
    private static final int FLOOD_CHARACTERS = 8 << 20;

    private final EngineProcess process;
    private final Transcript transcript;
    private final long started = System.nanoTime();
    private int idleLines;
    private int idleCharacters;
    private String clue = "";

    ReplyWait(EngineProcess process, Transcript transcript) {
        this.process = process;
        this.transcript = transcript;
    }

    /** Whether a line is one that engines may write at any time. */
    static boolean isChatter(String line) {
        return CHATTER.matcher(line).matches();
    }

    /** The next line, or null after a short while without one. */
    @Nullable
    String next() throws ProtocolFault, InterruptedException {
        String line = process.poll(POLL_MILLIS);
        if (line == null) {
            if (process.hasEnded()) {
                throw new ProtocolFault(withClue(TEXT.get("fault.ended", process.exitStatus())));
            }
            return null;
        }
        idleCharacters += line.length();
        if (++idleLines > FLOOD_LINES || idleCharacters > FLOOD_CHARACTERS) {
            throw new ProtocolFault(TEXT.get("fault.flood", excerpt(line)));
        }
        if (!isChatter(line)) {
            clue = line;
        }
        return line;
    }

    /** What the engine wrote so far had a meaning, and so was no flood. */
    void madeSense() {
        idleLines = 0;
        idleCharacters = 0;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    boolean hasLasted(Duration time) {
        return elapsed().compareTo(time) >= 0;
    }

    /** Adds the last thing that the engine said out of turn. */
    String withClue(String what) {
        String words = clue.isEmpty() ? transcript.lastComplaint() : clue;
        return words.isEmpty() ? what : TEXT.get("fault.clue", what, excerpt(words));
    }

    static String excerpt(String line) {
        return Transcript.printable(line.length() > 120 ? line.substring(0, 120) + "…" : line);
    }
}
