package fivefold.workbench.lan;

import fivefold.game.threads.Daemons;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.desk.Signal;
import fivefold.workbench.play.Playing;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The room that the user is in, if any. Nothing listens or connects before the user asks. For the UI thread. */
public final class Network {
    private final Signal changed = new Signal();
    private final Desk desk;
    private final Playing playing;
    private final Notices notices;
    private final Executor closer = Daemons.whenNeeded("Fivefold network");
    private @Nullable Attendance attendance;

    public Network(Desk desk, Playing playing, Notices notices) {
        this.desk = desk;
        this.playing = playing;
        this.notices = notices;
        desk.changed().listen(() -> {
            ClassBoard board = attendance == null ? null : attendance.board();
            if (board != null && !desk.documents().contains(board.document())) {
                leave();
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public boolean isInRoom() {
        return attendance != null;
    }

    public void leave() {
        Attendance last = attendance;
        attendance = null;
        if (last != null) {
            closer.execute(last.end()::close);
            changed.fire();
        }
    }

    /** For the end of the program. It waits until the others have been told. */
    public void shutDown() {
        if (attendance != null) {
            closer.execute(attendance.entrance()::close);
        }
        awaitLeaving();
    }

    /** So that a port is free again before it is next used. Not for the UI thread of a running window. */
    void awaitLeaving() {
        CompletableFuture.runAsync(() -> {}, closer).join();
    }

    @Nullable
    Attendance attendance() {
        return attendance;
    }

    Attendance enter(Attendance.Entrance entrance) {
        leave();
        Attendance fresh = new Attendance(this, entrance);
        attendance = fresh;
        entrance.guest().listen(fresh);
        changed.fire();
        return fresh;
    }

    Desk desk() {
        return desk;
    }

    Playing playing() {
        return playing;
    }

    Notices notices() {
        return notices;
    }
}
