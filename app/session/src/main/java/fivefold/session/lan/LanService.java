package fivefold.session.lan;

import fivefold.engine.threads.Daemons;
import fivefold.session.events.Notices;
import fivefold.session.events.Signal;
import fivefold.session.play.PlayService;
import fivefold.session.records.OpenRecords;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The room that the user is in, if any. Nothing listens or connects before the user asks. For the UI thread. */
public final class LanService {
    private final Signal changed = new Signal();
    private final OpenRecords openRecords;
    private final PlayService playService;
    private final Notices notices;
    private final Executor closer = Daemons.whenNeeded("Fivefold network");
    private @Nullable RoomMembership membership;

    public LanService(OpenRecords openRecords, PlayService playService, Notices notices) {
        this.openRecords = openRecords;
        this.playService = playService;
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
            closer.execute(membership.entrance()::close);
        }
        awaitLeaving();
    }

    /** So that a port is free again before it is next used. Not for the UI thread of a running window. */
    public void awaitLeaving() {
        CompletableFuture.runAsync(() -> {}, closer).join();
    }

    public @Nullable RoomMembership membership() {
        return membership;
    }

    public RoomMembership enter(RoomMembership.Entrance entrance) {
        leave();
        RoomMembership fresh = new RoomMembership(this, entrance);
        membership = fresh;
        entrance.guest().listen(fresh);
        changed.fire();
        return fresh;
    }

    OpenRecords openRecords() {
        return openRecords;
    }

    PlayService playing() {
        return playService;
    }

    public Notices notices() {
        return notices;
    }
}
