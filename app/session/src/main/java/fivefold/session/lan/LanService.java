package fivefold.session.lan;

import fivefold.engine.Engine;
import fivefold.engine.threads.WorkQueue;
import fivefold.lan.LanException;
import fivefold.lan.Secrets;
import fivefold.lan.classroom.RunningClass;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.SavedRoom;
import fivefold.lan.room.RoomConnection;
import fivefold.records.RecordException;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.play.PlayService;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.web.ClassSite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The room that the user is in, if any. Nothing listens or connects before the user asks. For the UI thread. */
public final class LanService {
    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final PlayService playService;
    private final PracticeService practiceService;
    private final Notices notices;
    private final Scheduler scheduler;
    private final WorkQueue closer = new WorkQueue("leaving a room");
    private @Nullable RoomMembership membership;

    /** Work that waits for the network. */
    public interface NetworkWork<T> {
        T run() throws LanException;
    }

    public LanService(
            OpenRecords openRecords,
            PlayService playService,
            PracticeService practiceService,
            Notices notices,
            Scheduler scheduler) {
        this.scheduler = scheduler;
        this.openRecords = openRecords;
        this.playService = playService;
        this.practiceService = practiceService;
        this.notices = notices;
        openRecords.changed().listen(() -> {
            ClassBoard board = membership == null ? null : membership.board();
            if (board != null && !openRecords.documents().contains(board.document())) {
                leave();
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public boolean isInRoom() {
        return membership != null;
    }

    /** The record's board in a class, or null if it is in none. */
    public @Nullable ClassBoard boardOf(Document document) {
        ClassBoard board = membership == null ? null : membership.board();
        return board != null && board.document().equals(document) ? board : null;
    }

    /** Null unless the user leads a class. */
    public @Nullable CoachBoard coachBoard() {
        return membership != null && membership.board() instanceof CoachBoard coach ? coach : null;
    }

    public void leave() {
        RoomMembership last = membership;
        membership = null;
        if (last != null) {
            closer.execute(last.end()::close);
            changed.fire();
        }
    }

    /** For the end of the program. It waits until the others have been told. */
    public void shutDown() {
        if (membership != null) {
            closer.execute(membership.connection()::close);
        }
        awaitLeaving();
    }

    /** The game on this port that was cut off, if there is one. */
    public Pending<Optional<SavedRoom>> findAdjourned(String title, Path home, HostOptions hosting) {
        return scheduler.run(title, progress -> {
            awaitLeaving();
            return Optional.ofNullable(SavedRoom.find(home, hosting.port(), hosting.warnings()));
        });
    }

    /** Whether a class on this room's port was cut off. */
    public Pending<Boolean> findClass(String title, HostOptions hosting) {
        return scheduler.run(title, progress -> {
            awaitLeaving();
            return savedClassOf(hosting).identity() != null;
        });
    }

    /** Opens a class for browsers and Fivefolds. One that was cut off goes on, unless this is to begin {@code afresh}. */
    public static RoomConnection openClass(HostOptions hosting, boolean afresh, Engine engine, Executor ui)
            throws LanException {
        ClassSite site = new ClassSite(hosting.bind(), ClassSite.portBeside(hosting.port()));
        SavedClass saved = savedClassOf(hosting);
        if (afresh) {
            RunningClass.finish(hosting.home(), saved, engine, hosting.warnings());
        }
        return site.open(hosting, Secrets.newCode(), saved, engine, ui);
    }

    private static SavedClass savedClassOf(HostOptions hosting) {
        return new SavedClass(hosting.home(), ClassSite.portBeside(hosting.port()), hosting.warnings());
    }

    /** Opens or joins a room, which the user then has to {@link #enter}. */
    public Pending<RoomConnection> connect(String title, NetworkWork<RoomConnection> connecting) {
        return scheduler.run(title, progress -> {
            awaitLeaving();
            try {
                RoomConnection made = connecting.run();
                if (progress.cancelled()) {
                    made.close();
                    throw new CancellationException();
                }
                return made;
            } catch (LanException failure) {
                throw new RecordException(String.valueOf(failure.getMessage()));
            }
        });
    }

    /** So that a port is free again before it is next used. */
    private void awaitLeaving() {
        closer.awaitDone(Duration.ofMinutes(1));
    }

    public @Nullable RoomMembership membership() {
        return membership;
    }

    public RoomMembership enter(RoomConnection connection) {
        leave();
        RoomMembership fresh = new RoomMembership(this, connection);
        membership = fresh;
        connection.guest().listen(fresh);
        changed.fire();
        return fresh;
    }

    OpenRecords openRecords() {
        return openRecords;
    }

    PracticeService practiceService() {
        return practiceService;
    }

    Executor ui() {
        return scheduler.ui();
    }

    PlayService playService() {
        return playService;
    }

    public Notices notices() {
        return notices;
    }
}
