package fivefold.cli;

import fivefold.game.Side;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.play.TimeControl;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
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
    private static final String ESCAPE = "\u001b";

    private final Console console;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final Queue<Optional<String>> typed = new ArrayDeque<>();
    private final Semaphore wanted = new Semaphore(1);
    private final List<String> notes = new ArrayList<>();
    private String boardShown = "";
    private String wordsShown = "";
    private String clocksShown = "";

    Terminal(Console console) {
        this.console = console;
        Thread reader = new Thread(this::readLines, "standard input");
        reader.setDaemon(true);
        reader.start();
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
            typed.add(Optional.empty());
        }
    }

    /**
     * The next line, or null if there is none yet; the end of input reads {@code quit}. A script's lines wait for the
     * player's turn, while a person is heard at once.
     */
    @Nullable
    String nextLine(boolean awaited) {
        if (typed.isEmpty() || !(awaited || console.isScreen())) {
            return null;
        }
        wanted.release();
        if (console.isScreen()) {
            notes.clear();
            wordsShown = "";
        }
        return typed.remove().orElse("quit").strip();
    }

    /** An answer to what was typed. */
    void say(String text) throws IOException {
        if (console.isScreen()) {
            notes.add(Console.harmless(text));
        } else {
            console.print(Console.harmless(text));
        }
    }

    void refuse(String reason) {
        if (console.isScreen()) {
            notes.add(Console.harmless(TEXT.get("play.refused", reason)));
        } else {
            console.tell(reason);
        }
    }

    /** Shows what has changed since the last time. */
    void show(Game game, String remark) throws IOException {
        Place place = new Place(game.terms().start(), game.moves(), game.position(), Node.EMPTY_ROOT);
        String board = console.isScreen() ? ColourBoard.of(place, game) : BoardText.of(place);
        String words = Console.harmless(Stream.of(
                        PlayWords.lastTurn(game),
                        remark,
                        PlayWords.proposal(game),
                        PlayWords.state(game),
                        choices(game))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n")));
        String clocks = Console.harmless(clocks(game));
        if (console.isScreen()) {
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
            execute(() -> typed.add(read));
        } while (line.isPresent());
    }
}
