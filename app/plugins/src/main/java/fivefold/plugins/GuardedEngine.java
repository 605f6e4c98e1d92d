package fivefold.plugins;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.study.review.Claims;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A plug-in's engine, whose faults and impossible answers reach the rest of Fivefold only as a message, and
 * whose forced results only as claims. */
final class GuardedEngine implements Engine {
    private static final Messages TEXT = Messages.of(GuardedEngine.class);

    private final Engine engine;
    private final Guard guard;
    private final String id;
    private final String name;

    GuardedEngine(Engine engine, Guard guard) {
        this.engine = engine;
        this.guard = guard;
        this.id = guard.call(engine::id);
        this.name = guard.call(engine::name);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public EngineSession open() {
        return new Session(call(engine::open));
    }

    @Override
    public EngineSession open(int megabytes) {
        return new Session(call(() -> engine.open(megabytes)));
    }

    private <T> T call(Supplier<T> call) {
        try {
            return guard.call(call::get);
        } catch (Guard.Closed closed) {
            throw new EngineException(closed.getMessage());
        }
    }

    private Analysis checked(Analysis analysis, Position asked) {
        if (!analysis.position().equals(asked)) {
            throw guard.fail(TEXT.get("wrongPosition"), null);
        }
        try {
            analysis.evaluation().lines().forEach(line -> asked.play(line.pv()));
        } catch (GameException unplayable) {
            throw guard.fail(TEXT.get("wrongMove", unplayable.getMessage()), null);
        }
        return new Analysis(asked, Claims.by(name, analysis.evaluation()));
    }

    private final class Session implements EngineSession {
        private final EngineSession session;

        Session(EngineSession session) {
            this.session = session;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            Callbacks ours = new Callbacks();
            Consumer<Analysis> interim = result -> {
                Analysis sound = checked(result, position);
                ours.run(() -> progress.accept(sound));
            };
            return ours.around(() -> call(() -> checked(
                    session.analyze(position, request, interim, () -> !guard.isOpen() || stop.getAsBoolean()),
                    position)));
        }

        @Override
        public void forget() {
            call(() -> {
                session.forget();
                return this;
            });
        }

        /** Even a plug-in that is going gets the chance to let go of what it holds. */
        @Override
        public void close() {
            try {
                session.close();
            } catch (RuntimeException | LinkageError failure) {
                guard.fail(Guard.causeOf(failure), failure);
            }
        }
    }
}
