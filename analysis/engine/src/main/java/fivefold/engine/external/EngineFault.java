package fivefold.engine.external;

import fivefold.engine.EngineException;
import fivefold.game.Point;
import org.jspecify.annotations.Nullable;

/** A failure of an external engine, with what was said before it. */
public final class EngineFault extends EngineException {
    /** What went wrong, as far as a referee cares. */
    public enum Kind {
        FAILED,
        LATE,
        ILLEGAL_MOVE
    }

    private final Kind kind;
    private final String log;
    private final transient @Nullable Point forbiddenMove;

    EngineFault(String message, Kind kind, String log, @Nullable Point forbiddenMove) {
        super(message);
        this.kind = kind;
        this.log = log;
        this.forbiddenMove = forbiddenMove;
    }

    public Kind kind() {
        return kind;
    }

    /** The conversation with the engine, a line for each line sent or received. */
    public String log() {
        return log;
    }

    /** The forbidden point that the engine chose, if that was its fault. */
    public @Nullable Point forbiddenMove() {
        return forbiddenMove;
    }
}
