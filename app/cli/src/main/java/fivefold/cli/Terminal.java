package fivefold.cli;

import fivefold.engine.threads.Daemons;
import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game's face in a terminal: drawn in place and in colour on a screen, and as plain text one after another in a pipe.
 * It also is the event loop, so that all of a game happens on the command's own thread.
 */
final class Terminal implements Executor {
    private static final Messages TEXT = Messages.of(Terminal.class);
    private static final long TICK_MILLIS = 25;
    private static final int NOTES_SHOWN = 3;
    private static final String ESCAPE = "\u001b";

    private final Console console;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Queue<TypedLine> typed = new ArrayDeque<>();
    private final Semaphore wanted = new Semaphore(1);
    private final List<String> notes = new ArrayList<>();
    private String boardShown = "";
    private String wordsShown = "";
    private String clocksShown = "";

    Terminal(Console console) {
        this.console = console;
        Daemons.start(this::readLines, "standard input");
    }

    /** From any thread. */
    @Override
    public void execute(Runnable event) {
        events.add(event);
    }

    /** Runs what has come in, after waiting a moment if nothing has. */
    void runEvents() {
        try {
            for (Runnable event = events.poll(TICK_MILLIS, TimeUnit.MILLISECONDS);
                    event != null;
                    event = events.poll()) {
                event.run();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            typed.add(TypedLine.of("quit"));
        }
    }

    /**
     * The next line, or null if there is none yet. A script's line waits until it is {@code ripe}, while a person is heard
     * at once.
     */
    @Nullable
    TypedLine nextLine(Predicate<TypedLine> ripe) {
        TypedLine line = typed.peek();
        if (line == null || !(console.isTypedAt() || ripe.test(line))) {
            return null;
        }
        wanted.release();
        if (console.isScreen()) {
            notes.clear();
            wordsShown = "";
        }
        return typed.remove();
    }

    /** An answer to what was typed. */
    void say(String text) throws IOException {
        if (console.isScreen()) {
            note(text);
        } else {
            console.print(Console.harmless(text));
        }
    }

    void refuse(String reason) {
        warn(console.isScreen() ? TEXT.get("play.refused", reason) : reason);
    }

    /** On a screen, standard error would be wiped by the next board. */
    void warn(String message) {
        if (console.isScreen()) {
            note(message);
        } else {
            console.tell(message);
        }
    }

    /** Shows what has changed since the last time. A game that is not {@code underWay} asks nothing of anybody. */
    void show(Game game, String remark, boolean underWay) throws IOException {
        ChosenPosition place = new ChosenPosition(game.terms().start(), game.moves(), game.position(), Node.EMPTY_ROOT);
        String due = underWay || game.isOver() ? PlayWords.state(game) + "\n" + choices(game) : "";
        show(
                clocks(game),
                console.isScreen() ? ColourBoard.of(place, game) : AsciiBoard.of(place),
                String.join("\n", PlayWords.lastTurn(game), remark, PlayWords.proposal(game), due));
    }

    void show(String heading, String board, String lines) throws IOException {
        String words = Console.harmless(lines).replaceAll("\n+", "\n").strip();
        String clocks = Console.harmless(heading);
        if (console.isScreen()) {
            console.takeLasting().forEach(this::note);
            showInPlace(
                    clocks,
                    board,
                    String.join("\n", words, String.join("\n", notes)).strip());
        } else if (!board.equals(boardShown) || !words.equals(wordsShown)) {
            console.print((board.equals(boardShown) ? "" : "\n" + board + "\n" + clocks + "\n") + words);
            boardShown = board;
            wordsShown = words;
        }
    }

    private void note(String text) {
        if (notes.size() == NOTES_SHOWN) {
            notes.remove(0);
        }
        notes.add(Console.harmless(text));
    }

    /** Leaves the cursor below the board. */
    void finish() throws IOException {
        if (console.isScreen()) {
            console.print("");
        }
    }

    /** The clocks have the first line to themselves, so that they can tick without disturbing what is being typed. */
    private void showInPlace(String clocks, String board, String words) throws IOException {
        if (!board.equals(boardShown) || !words.equals(wordsShown)) {
            console.write(ESCAPE + "[H" + ESCAPE + "[J" + String.join("\n", clocks, board, words, "> "));
        } else if (!clocks.equals(clocksShown)) {
            console.write(ESCAPE + "7" + ESCAPE + "[H" + clocks + ESCAPE + "[K" + ESCAPE + "8");
        }
        boardShown = board;
        wordsShown = words;
        clocksShown = clocks;
    }

    private static String clocks(Game game) {
        TimeControl control = game.terms().clock();
        return Stream.of(Side.values())
                .map(side -> {
                    Seat seat = game.holderOf(side);
                    String key = !control.isTimed()
                            ? "play.player"
                            : control.isLow(game.clockOf(seat)) ? "play.lowClock" : "play.clock";
                    return TEXT.get(key, Words.of(side), PlayWords.nameOf(game, seat), PlayWords.clock(game, seat));
                })
                .collect(Collectors.joining("   "));
    }

    private static String choices(Game game) {
        List<Action.Option> options = game.isOver() ? List.of() : game.stage().options();
        return options.isEmpty()
                ? ""
                : TEXT.get("play.choices", options.stream().map(Action::word).collect(Collectors.joining(", ")));
    }

    /** One line ahead at most, so that an endless input fills no memory. */
    private void readLines() {
        Optional<String> line;
        do {
            wanted.acquireUninterruptibly();
            try {
                line = Optional.ofNullable(console.readLine());
            } catch (IOException unreadable) {
                line = Optional.empty();
            }
            Optional<String> read = line;
            execute(() -> typed.add(read.map(TypedLine::of).orElse(TypedLine.END)));
        } while (line.isPresent());
    }
}
