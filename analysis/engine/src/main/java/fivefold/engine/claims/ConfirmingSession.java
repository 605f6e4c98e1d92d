package fivefold.engine.claims;

import fivefold.engine.Analysis;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A session whose claims become proofs where a short check of Fivefold's own bears them out. It is for results that
 * people read. Games go without it, since the check takes time and may reorder the moves.
 */
public final class ConfirmingSession implements EngineSession {
    private final EngineSession session;
    private final ClaimChecker checker = new ClaimChecker();

    /** The session is closed with this one. */
    public ConfirmingSession(EngineSession session) {
        this.session = session;
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        // A check would use up a limited search's time, so until that ends only earlier answers count.
        boolean endless = request.time() == null
                && request.depth() == Request.UNLIMITED.depth()
                && request.nodes() == Request.UNLIMITED.nodes();
        BooleanSupplier meanwhile = endless ? stop : () -> true;
        Analysis last = session.analyze(
                position, request, found -> progress.accept(checker.check(found, request, meanwhile)), stop);
        return checker.check(last, request, stop);
    }

    @Override
    public void forget() {
        session.forget();
    }

    @Override
    public void close() {
        try (checker) {
            session.close();
        }
    }
}
