package fivefold.lan.classroom;

import fivefold.lan.wire.Message;
import java.util.LinkedHashSet;
import java.util.Set;

/** Who is turned away from a class although they know its code. For the host's thread. */
public final class ClassEntrance {
    private static final String FILE = "entrance";

    private final SavedClass saved;
    private final Set<String> putOut = new LinkedHashSet<>();
    private boolean locked;

    ClassEntrance(SavedClass saved) {
        this.saved = saved;
        saved.restore(FILE, stored -> {
            locked = stored.flag("locked");
            stored.parts("putOut").forEach(pupil -> putOut.add(pupil.text("seat")));
        });
    }

    public boolean isLocked() {
        return locked;
    }

    public boolean isPutOut(String token) {
        return putOut.contains(ClassPupil.seatOf(token));
    }

    public void lock(boolean on) {
        locked = on;
        keep();
    }

    public void putOut(String token) {
        putOut.add(ClassPupil.seatOf(token));
        keep();
    }

    private void keep() {
        saved.keep(
                FILE,
                Message.part()
                        .with("locked", locked)
                        .with(
                                "putOut",
                                putOut.stream()
                                        .map(seat -> Message.part().with("seat", seat))
                                        .toList()));
    }
}
