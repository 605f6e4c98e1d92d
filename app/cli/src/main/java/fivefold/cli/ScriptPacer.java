package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.Seat;
import fivefold.lan.Person;
import fivefold.lan.PupilView;
import fivefold.lan.Role;
import fivefold.lan.TurnHolder;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says when a script's next line is due in a room, so that a whole game can be piped in beforehand. */
final class ScriptPacer {
    /** These need not wait for the player's turn. */
    private static final Set<String> AT_ANY_TIME = Set.of("", "help", "?", "who", "say", "save", "withdraw");

    private static final Set<String> DURING_A_GAME = Set.of("resign", "draw", "undo");

    /** A script that ends with {@code quit} still hears the reply to its last move, and an answer waits for its request. */
    private static final Duration MOMENT = Duration.ofSeconds(2);

    /** A script gives up a host, an opponent or an answer that stays away this long. */
    private static final Duration ABSENCE = Duration.ofSeconds(30);

    private final Guest guest;
    private long lastChange = System.nanoTime();
    private @Nullable PupilView answered;

    ScriptPacer(Guest guest) {
        this.guest = guest;
    }

    void noteChange() {
        lastChange = System.nanoTime();
    }

    /** A pupil's next move is for the next question. */
    void noteAction() {
        answered = guest.lesson();
    }

    boolean isDue(TypedLine line) {
        boolean quits = !line.equals(TypedLine.END)
                && (line.command().equals("quit") || line.command().equals("exit"));
        if (isDeserted() || (quits && isQuietFor(MOMENT))) {
            return true;
        }
        GameState game = guest.game();
        PupilView lesson = guest.lesson();
        if (guest.isWaiting() || (game == null && lesson == null)) {
            return false;
        }
        if (AT_ANY_TIME.contains(line.command())) {
            return true;
        }
        return game != null
                ? isDueIn(game, line)
                : guest.isOffered(line.command())
                        || (requireNonNull(lesson).floor().invites(guest.name())
                                && (isNewQuestion(lesson) || line.equals(TypedLine.END)));
    }

    /** An answer to the coach comes back in the same question, while a wrong try at set work is asked again. */
    private boolean isNewQuestion(PupilView lesson) {
        return lesson.floor().turnHolder() == TurnHolder.QUESTION
                ? lesson.floor().own() == null
                : lesson.kind() != PupilView.Kind.COACH || !lesson.equals(answered);
    }

    private boolean isDueIn(GameState state, TypedLine line) {
        Game game = state.game();
        Game.Proposal proposal = game.proposal();
        Seat seat = state.seatOf(guest.name());
        if (seat == null) {
            return game.isOver() || !line.command().equals("quit");
        }
        if (proposal != null && proposal.by() == seat && proposal.wish() != Action.Wish.DRAW) {
            return isQuietFor(ABSENCE);
        }
        if (line.command().equals("accept") || line.command().equals("decline")) {
            return (proposal != null && proposal.by() != seat) || (state.running() && isQuietFor(MOMENT));
        }
        return game.isOver()
                || (state.running()
                        && (DURING_A_GAME.contains(line.command())
                                || (seat == game.due() && !line.command().equals("rematch"))));
    }

    private boolean isDeserted() {
        GameState game = guest.game();
        boolean left = guest.people().stream()
                .anyMatch(person -> person.role() == Role.PLAYER && person.presence() == Person.Presence.LEFT);
        boolean awaitsGuest = game != null && game.seatOf("") != null;
        return (left && !guest.isWaiting())
                || (!awaitsGuest && !RoomWords.trouble(guest).isEmpty() && isQuietFor(ABSENCE));
    }

    private boolean isQuietFor(Duration time) {
        return System.nanoTime() - lastChange > time.toNanos();
    }
}
