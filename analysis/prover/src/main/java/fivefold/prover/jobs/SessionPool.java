package fivefold.prover.jobs;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;

/** Lets any number of threads search with one engine, each in a session that no other is using. */
public final class SessionPool implements AutoCloseable {
    private final Engine engine;
    private final Deque<EngineSession> idle = new ConcurrentLinkedDeque<>();

    public SessionPool(Engine engine) {
        this.engine = engine;
    }

    public Evaluation analyze(Position position, Request request, BooleanSupplier stop) {
        EngineSession session = Objects.requireNonNullElseGet(idle.poll(), engine::open);
        try {
            return session.analyze(position, request, progress -> {}, stop).evaluation();
        } finally {
            idle.push(session);
        }
    }

    /** For when no search is running. */
    @Override
    public void close() {
        idle.forEach(EngineSession::close);
    }
}
