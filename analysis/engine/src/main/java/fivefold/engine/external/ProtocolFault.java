package fivefold.engine.external;

import fivefold.game.Point;
import org.jspecify.annotations.Nullable;

/** What an engine did wrong, on its way to becoming an {@link EngineFault} with the engine's name and log. */
final class ProtocolFault extends Exception {
    private final EngineFault.Kind kind;
    private final transient @Nullable Point forbiddenMove;

    ProtocolFault(String what) {
        this(what, EngineFault.Kind.FAILED, null);
    }

    ProtocolFault(String what, EngineFault.Kind kind, @Nullable Point forbiddenMove) {
        super(what);
        this.kind = kind;
        this.forbiddenMove = forbiddenMove;
    }

    boolean isForbiddenMove() {
        return forbiddenMove != null;
    }

    EngineFault asFault(String message, String log) {
        return new EngineFault(message, kind, log, forbiddenMove);
    }
}
