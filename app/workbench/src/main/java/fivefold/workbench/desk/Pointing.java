package fivefold.workbench.desk;

import fivefold.game.Point;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the user is pointing at, which links the board to the other views. */
public final class Pointing {
    private final Signal changed = new Signal();
    private @Nullable Point point;
    private boolean previewing;

    public Signal changed() {
        return changed;
    }

    /** The point under the mouse or the keyboard cursor, or of the evaluation's row under the mouse. */
    public @Nullable Point point() {
        return point;
    }

    /** Whether the engine's line from that point is to be laid on the board. */
    public boolean isPreviewing() {
        return previewing;
    }

    public void at(@Nullable Point other) {
        set(other, false);
    }

    public void preview(Point other) {
        set(other, true);
    }

    private void set(@Nullable Point other, boolean withLine) {
        if (!Objects.equals(point, other) || previewing != withLine) {
            point = other;
            previewing = withLine;
            changed.fire();
        }
    }
}
