package fivefold.lan.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A pupil of a running class. For the host's thread. */
public final class ClassPupil {
    private final String token;
    private final String name;
    private final String seat;
    private Locale language = Locale.getDefault();

    /** Null at the coach's board. */
    private @Nullable PupilActivity activity;

    ClassPupil(String token, String name) {
        this.token = token;
        this.name = name;
        seat = seatOf(token);
    }

    /** Stands for a token in the roster, from which the token cannot be worked out. */
    static String seatOf(String token) {
        return UUID.nameUUIDFromBytes(token.getBytes(UTF_8)).toString();
    }

    public String token() {
        return token;
    }

    public String name() {
        return name;
    }

    String seat() {
        return seat;
    }

    Locale language() {
        return language;
    }

    void speak(Locale other) {
        language = other;
    }

    @Nullable
    PupilActivity activity() {
        return activity;
    }

    void turnTo(@Nullable PupilActivity other) {
        if (activity instanceof PupilWork work) {
            work.leave();
        }
        activity = other;
    }

    boolean isPlaying() {
        return activity instanceof PairedGame game && game.isRunning();
    }
}
