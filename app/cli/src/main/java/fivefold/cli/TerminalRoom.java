package fivefold.cli;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.GameException;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.lan.Person;
import fivefold.lan.Role;
import fivefold.lan.client.ClassState;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes part in a room by typed lines: as a player, a spectator or a pupil. */
final class TerminalRoom implements Guest.Listener {
    private static final Messages TEXT = Messages.of(TerminalRoom.class);

    /** These need not wait for the player's turn. */
    private static final Set<String> AT_ANY_TIME =
            Set.of("", "say", "help", "?", "who", "resign", "draw", "undo", "withdraw", "save");

    /** A script that ends with {@code quit} still hears the reply to its last move. */
    private static final Duration LAST_WORD = Duration.ofSeconds(2);

    /** After the end of its input, a script gives up a host or an opponent that stays away this long. */
    private static final Duration ABSENCE = Duration.ofSeconds(30);

    private final Guest guest;
    private final Terminal terminal;
    private final RoundKeeper keeper;
    private final Studies studies;
    private final String invitation;
    private final List<String> news = new ArrayList<>();
    private Typing lastTyped = Typing.END;
    private long lastChange = System.nanoTime();
    private @Nullable RecordException unsaved;

    /** {@code invitation} is what a host passes on to its guests; empty for a guest. */
    TerminalRoom(Guest guest, Terminal terminal, RoundKeeper keeper, Studies studies, String invitation) {
        this.guest = guest;
        this.terminal = terminal;
        this.keeper = keeper;
        this.studies = studies;
        this.invitation = invitation;
    }

    /** Until {@code quit}, the end of input, or the end of the room. */
    void run(Console console) throws IOException, RecordException {
        guest.listen(this);
        Typing line = null;
        do {
            if (line == null) {
                terminal.runEvents();
            }
            show();
            line = terminal.nextLine(this::isRipe);
        } while (guest.state() != Guest.State.ENDED && (line == null || obey(line)));
        terminal.finish();
        if (unsaved != null) {
            throw unsaved;
        }
        if (keeper.saved() != null) {
            console.tell(TEXT.get("play.saved", keeper.saved()));
        }
    }

    @Override
    public void changed() {
        lastChange = System.nanoTime();
        GameState game = guest.game();
        try {
            if (game != null) {
                keeper.follow(game);
            }
        } catch (RecordException fault) {
            unsaved = fault;
            terminal.refuse(String.valueOf(fault.getMessage()));
        }
    }

    @Override
    public void heard(Guest.Said line) {
        news.add(TEXT.get("lan.said", line.from(), line.text()));
    }

    @Override
    public void refused(String reason) {
        terminal.refuse(reason);
    }

    private void show() throws IOException {
        for (String line : news) {
            terminal.say(line);
        }
        news.clear();
        GameState game = guest.game();
        ClassState lesson = guest.lesson();
        String trouble = RoomWords.trouble(guest);
        if (game != null) {
            boolean over = game.game().isOver() && game.game().proposal() == null;
            terminal.show(
                    game.now(), over ? "" : game.running() ? trouble : trouble + "\n" + invitation, game.running());
        } else if (lesson != null) {
            terminal.show(
                    lesson.place().chapter().heading(),
                    BoardText.of(
                            Place.in(lesson.place().chapter(), lesson.place().path())),
                    String.join(
                            "\n",
                            lesson.place().node().notes().comment(),
                            trouble,
                            RoomWords.task(lesson, guest.name())));
        }
    }

    private boolean isRipe(Typing line) {
        Duration quiet = Duration.ofNanos(System.nanoTime() - lastChange);
        if (line.equals(Typing.END)) {
            GameState game = guest.game();
            boolean waitingForGuest = game != null && game.seatOf("") != null;
            boolean deserted = guest.people().stream().anyMatch(person -> person.presence() == Person.Presence.LEFT);
            return isAsked()
                    || deserted
                    || (!waitingForGuest && !RoomWords.trouble(guest).isEmpty() && quiet.compareTo(ABSENCE) > 0);
        }
        if (line.command().equals("quit") || line.command().equals("exit")) {
            return isAsked() || quiet.compareTo(LAST_WORD) > 0;
        }
        boolean begun = guest.lesson() != null
                || (guest.game() != null
                        && (guest.game().running() || line.command().equals("say")));
        return isAsked()
                || (begun
                        && !guest.isWaiting()
                        && (guest.role() == Role.SPECTATOR || AT_ANY_TIME.contains(line.command())));
    }

    /** Whether all that was sent has been answered, and the next word is this member's. */
    private boolean isAsked() {
        GameState state = guest.game();
        ClassState lesson = guest.lesson();
        if (guest.isWaiting() || state == null) {
            return !guest.isWaiting() && lesson != null && lesson.invites(guest.name());
        }
        Game.Proposal proposal = state.game().proposal();
        Seat seat = state.seatOf(guest.name());
        return state.game().isOver()
                || (state.running()
                        && (seat == state.game().due()
                                || (proposal != null && seat == proposal.by().other())));
    }

    /** Returns whether to go on. */
    private boolean obey(Typing typed) throws IOException {
        Typing before = lastTyped;
        lastTyped = typed;
        GameState game = guest.game();
        try {
            switch (typed.command()) {
                case "quit", "exit" -> {
                    return false;
                }
                case "" -> {}
                case "help", "?" -> terminal.say(TEXT.get("lan.help"));
                case "hint" -> terminal.refuse(TEXT.get("lan.noHint"));
                case "say" -> guest.say(typed.argument());
                case "who" ->
                    terminal.say(guest.people().stream()
                            .map(person -> TEXT.get(
                                    "lan.person",
                                    person.name(),
                                    RoomWords.of(person.role()),
                                    RoomWords.of(person.presence())))
                            .collect(Collectors.joining("\n")));
                case "save" -> save(typed);
                default ->
                    guest.act(
                            game == null
                                    ? Action.parse(typed.line())
                                    : typed.deliberateAction(
                                            game.game(),
                                            requireNonNullElse(
                                                    game.seatOf(guest.name()),
                                                    game.game().due().other()),
                                            before));
            }
        } catch (GameException | RecordException refusal) {
            terminal.refuse(String.valueOf(refusal.getMessage()));
        }
        return true;
    }

    private void save(Typing typed) throws RecordException, IOException {
        ClassState lesson = guest.lesson();
        if (lesson != null || guest.game() != null) {
            Path file = typed.file(keeper.saved());
            studies.write(lesson != null ? lesson.place().study() : keeper.study(), file, null);
            terminal.say(TEXT.get("play.saved", file));
        }
    }
}
