package fivefold.workbench.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.Role;
import fivefold.lan.client.ClassState;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.lan.client.SeatToken;
import fivefold.lan.host.ClassControl;
import fivefold.lan.host.RoomServer;
import fivefold.workbench.desk.Document;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's presence in one room, as its host or as a guest. It puts what goes on there on the desk. For the UI thread. */
final class Attendance implements Guest.Listener {
    private static final Messages TEXT = Messages.of(Attendance.class);

    private final Network network;
    private final Entrance entrance;
    private @Nullable LanGame party;
    private @Nullable ClassBoard board;
    private long lastRound;

    /** A connection, with the room itself if it is the user's own, or else the ticket to it. */
    record Entrance(
            Guest guest, @Nullable RoomServer server, @Nullable SeatToken ticket) {
        /** It waits for the network, briefly. */
        void close() {
            guest.close();
            Optional.ofNullable(server).ifPresent(RoomServer::close);
            Optional.ofNullable(ticket).ifPresent(SeatToken::close);
        }
    }

    Attendance(Network network, Entrance entrance) {
        this.network = network;
        this.entrance = entrance;
    }

    Guest guest() {
        return entrance.guest;
    }

    Entrance entrance() {
        return entrance;
    }

    @Nullable
    ClassBoard board() {
        return board;
    }

    @Nullable
    ClassControl classControl() {
        return entrance.server == null ? null : entrance.server.classControl();
    }

    /** What a host passes on to its guests; empty for a guest. */
    String invitation() {
        return entrance.server == null ? "" : RoomWords.invitation(entrance.server.addresses(), entrance.server.code());
    }

    /** For a coach. */
    void share(Document document) {
        releaseBoard();
        board = new CoachBoard(document, requireNonNull(classControl()), this);
        network.changed().fire();
    }

    /** Returns what is left to close, off the UI thread. The records stay. */
    Entrance end() {
        LanGame last = party;
        party = null;
        guest().leave();
        Optional.ofNullable(last).ifPresent(network.playing()::leave);
        releaseBoard();
        return entrance;
    }

    /** After a game the user stays in the room, to chat or play again. */
    void walkedOut(LanGame left) {
        if (left.equals(party)) {
            party = null;
            if (!left.game().isOver()) {
                network.leave();
            }
        }
    }

    @Override
    public void changed() {
        GameState game = guest().game();
        ClassState lesson = guest().lesson();
        if (guest().state() == Guest.State.ENDED) {
            network.leave();
            network.notices().inform(guest().farewell());
        } else if (game != null) {
            follow(game);
        } else if (lesson != null && board instanceof PupilBoard pupil) {
            pupil.hear(lesson);
        } else if (lesson != null && guest().role() == Role.PUPIL) {
            Document document =
                    Document.untitled(TEXT.get("tab.class"), lesson.place().study());
            network.desk().open(document);
            board = new PupilBoard(document, network.desk(), guest(), lesson, network.changed());
        }
        network.changed().fire();
    }

    @Override
    public void heard(Guest.Said line) {
        if (!line.from().equals(guest().name())) {
            network.notices().inform(TEXT.get("said", line.from(), line.text()));
        }
    }

    @Override
    public void refused(String reason) {
        network.notices().warn(reason);
    }

    @Override
    public void asked(Move move) {
        try {
            if (board instanceof CoachBoard coach) {
                coach.play(move);
            }
        } catch (GameException refusal) {
            refused(String.valueOf(refusal.getMessage()));
        }
    }

    /** The record gets a tab of its own, and the pupil stays in the one that is in front. */
    @Override
    public void handedOut(Study record) {
        Document front = network.desk().active();
        network.desk().open(Document.unsaved(TEXT.get("tab.handout"), record));
        network.desk().activate(front);
        network.notices().inform(RoomWords.handedOut());
    }

    /** Each round has a tab of its own. So has a finished game that comes back to life after the user has left its tab. */
    private void follow(GameState state) {
        LanGame present = party;
        if (present != null && present.round() == state.round()) {
            present.hear(state);
        } else if (state.round() != lastRound
                || !state.game().isOver()
                || state.game().proposal() != null) {
            party = null;
            Optional.ofNullable(present).ifPresent(network.playing()::leave);
            lastRound = state.round();
            party = network.playing()
                    .open(
                            TEXT.get("tab.game", state.round()),
                            state.game(),
                            (document, stagehand) -> new LanGame(document, stagehand, this, state));
        }
    }

    private void releaseBoard() {
        ClassBoard last = board;
        board = null;
        Optional.ofNullable(last).ifPresent(ClassBoard::release);
    }
}
