package fivefold.session.lan;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.lan.ChatLine;
import fivefold.lan.Person;
import fivefold.lan.PupilView;
import fivefold.lan.Role;
import fivefold.lan.classroom.ClassListener;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.client.GameState;
import fivefold.lan.client.Guest;
import fivefold.lan.client.RoomWords;
import fivefold.lan.host.ClassControl;
import fivefold.lan.host.RoomServer;
import fivefold.lan.room.RoomConnection;
import fivefold.session.records.Document;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's presence in one room, as its host or as a guest. It opens a record for what goes on there. For the UI thread. */
public final class RoomMembership implements Guest.Listener {
    private static final Messages TEXT = Messages.of(RoomMembership.class);

    private final LanService lanService;
    private final RoomConnection connection;
    private @Nullable LanGame boardGame;
    private @Nullable ClassBoard board;
    private long lastRound;
    private ClassOverview overview = ClassOverview.EMPTY;

    /** Somebody in the room, with what there is to say of them. */
    public record Attendee(String name, String state) {}

    public RoomMembership(LanService lanService, RoomConnection connection) {
        this.lanService = lanService;
        this.connection = connection;
        Optional.ofNullable(classControl())
                .ifPresent(control -> control.listen(new ClassListener() {
                    @Override
                    public void changed(ClassOverview fresh) {
                        lanService.ui().execute(() -> {
                            follow(fresh);
                        });
                    }

                    @Override
                    public void asked(Position position, Move move) {
                        lanService.ui().execute(() -> playForPupil(position, move));
                    }
                }));
    }

    public Guest guest() {
        return connection.guest();
    }

    RoomConnection connection() {
        return connection;
    }

    public @Nullable ClassBoard board() {
        return board;
    }

    public @Nullable ClassControl classControl() {
        RoomServer server = connection.server();
        return server == null ? null : server.classControl();
    }

    /** What a host passes on to its guests; empty for a guest. */
    public String invitation() {
        return connection.invitation();
    }

    /** For a coach: the links that admit a browser. */
    public List<String> links() {
        return connection.links();
    }

    /** For a coach. */
    public String browserCode() {
        return connection.browserCode();
    }

    /** Empty for anybody but a coach. */
    public ClassOverview overview() {
        return overview;
    }

    /** A coach gets the pupils, with their answers or what they are doing. */
    public List<Attendee> attendees() {
        if (classControl() != null) {
            return overview.pupils().stream()
                    .map(pupil -> new Attendee(pupil.name(), overview.stateOf(pupil)))
                    .sorted(Comparator.comparing(Attendee::name, Collator.getInstance()))
                    .toList();
        }
        return guest().people().stream()
                .map(person -> new Attendee(
                        person.name(),
                        RoomWords.of(person.presence() == Person.Presence.HERE ? person.role() : person.presence())))
                .toList();
    }

    /** For a coach. */
    public void share(Document document) {
        releaseBoard();
        board = new CoachBoard(document, requireNonNull(classControl()), this, lanService.practiceService());
        lanService.changed().fire();
    }

    /** Returns what is left to close, off the UI thread. The records stay. */
    RoomConnection end() {
        LanGame last = boardGame;
        boardGame = null;
        guest().leave();
        Optional.ofNullable(last).ifPresent(lanService.playService()::leave);
        releaseBoard();
        return connection;
    }

    /** After a game the user stays in the room, to chat or play again. */
    void walkedOut(LanGame left) {
        if (left.equals(boardGame)) {
            boardGame = null;
            if (!left.game().isOver()) {
                lanService.leave();
            }
        }
    }

    @Override
    public void changed() {
        GameState game = guest().game();
        PupilView lesson = guest().lesson();
        if (guest().state() == Guest.State.ENDED) {
            lanService.leave();
            lanService.notices().inform(guest().farewell());
        } else if (game != null) {
            follow(game);
        } else if (lesson != null && board instanceof PupilBoard pupil) {
            pupil.update(lesson);
        } else if (lesson != null && guest().role() == Role.PUPIL) {
            Document document =
                    Document.untitled(TEXT.get("tab.class"), lesson.place().study());
            lanService.openRecords().open(document);
            board = new PupilBoard(document, lanService.openRecords(), guest(), lesson, lanService.changed());
        }
        lanService.changed().fire();
    }

    @Override
    public void heard(ChatLine line) {
        if (!line.from().equals(guest().name())) {
            lanService.notices().inform(TEXT.get("said", line.from(), line.text()));
        }
    }

    @Override
    public void refused(String reason) {
        lanService.notices().warn(reason);
    }

    private void playForPupil(Position position, Move move) {
        try {
            if (board instanceof CoachBoard coach) {
                coach.play(position, move);
            }
        } catch (GameException refusal) {
            refused(String.valueOf(refusal.getMessage()));
        }
    }

    /** The record gets a tab of its own, and the pupil stays in the one that is in front. */
    @Override
    public void handedOut(Study record) {
        Document front = lanService.openRecords().active();
        lanService.openRecords().open(Document.unsaved(TEXT.get("tab.handout"), record));
        lanService.openRecords().activate(front);
        lanService.notices().inform(RoomWords.handedOut());
    }

    /** Each round has a tab of its own. So has a finished game that comes back to life after the user has left its tab. */
    private void follow(GameState state) {
        LanGame present = boardGame;
        if (present != null && present.round() == state.round()) {
            present.update(state);
        } else if (state.round() != lastRound
                || !state.game().isOver()
                || state.game().proposal() != null) {
            boardGame = null;
            Optional.ofNullable(present).ifPresent(lanService.playService()::leave);
            lastRound = state.round();
            boardGame = lanService
                    .playService()
                    .open(
                            TEXT.get("tab.game", state.round()),
                            state.game(),
                            (document, effects) -> new LanGame(document, effects, this, state));
        }
    }

    private void follow(ClassOverview fresh) {
        boolean otherTurn = fresh.turnHolder() != overview.turnHolder();
        overview = fresh;
        if (otherTurn && board != null) {
            // Scores are hidden during a question.
            board.document().changed().fire();
        }
        lanService.changed().fire();
    }

    private void releaseBoard() {
        ClassBoard last = board;
        board = null;
        Optional.ofNullable(last).ifPresent(ClassBoard::release);
    }
}
