package fivefold.cli;

import fivefold.game.Position;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The coach's comment as a terminal shows it. Each key that the coach types changes it, and only the last should be printed. */
final class SettledComment {

    private static final Duration STILLNESS = Duration.ofSeconds(2);

    private final LongSupplier nanos;
    private @Nullable Position position;
    private String latest = "";
    private String settled = "";
    private long changedAt;

    SettledComment(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** A new position's comment is given at once, and a change to it when the typing has paused. */
    String at(Position shown, String comment) {
        if (!comment.equals(latest)) {
            latest = comment;
            changedAt = nanos.getAsLong();
        }
        if (!shown.equals(position) || nanos.getAsLong() - changedAt >= STILLNESS.toNanos()) {
            position = shown;
            settled = comment;
        }
        return settled;
    }
}
