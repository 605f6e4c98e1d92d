package fivefold.engine.mcts;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;

/** Samples lines in proportion to their promise, and so has a count of visits and a mean win rate for each point. */
@Component(service = Engine.class)
public final class MonteCarloEngine implements Engine {
    private static final Messages TEXT = Messages.of(MonteCarloEngine.class);
    private static final int USUAL_MEGABYTES = 128;
    private static final long REPORT_NANOS = Duration.ofMillis(100).toNanos();
    private static final int VISITS_BETWEEN_LOOKS = 64;

    @Override
    public String id() {
        return "mcts";
    }

    @Override
    public String name() {
        return TEXT.get("name");
    }

    @Override
    public EngineSession open() {
        return open(USUAL_MEGABYTES);
    }

    @Override
    public EngineSession open(int megabytes) {
        return new EngineSession() {
            @Override
            public Analysis analyze(
                    Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
                Analysis last = search(position, request, megabytes, progress, stop);
                progress.accept(last);
                return last;
            }

            @Override
            public void close() {}
        };
    }

    private Analysis search(
            Position position, Request request, int megabytes, Consumer<Analysis> progress, BooleanSupplier stop) {
        long started = System.nanoTime();
        Duration limit = request.time();
        Sampler sampler = new Sampler(position, request);
        long reported = started - REPORT_NANOS;
        while (true) {
            long now = System.nanoTime();
            boolean over = sampler.isSettled()
                    || sampler.megabytes() >= megabytes
                    || sampler.visits() >= request.nodes()
                    || sampler.depth() >= request.depth()
                    || (limit != null && now - started >= limit.toNanos())
                    || stop.getAsBoolean();
            if (over || now - reported >= REPORT_NANOS) {
                Analysis analysis = new Analysis(
                        position,
                        new Evaluation(
                                name(),
                                sampler.depth(),
                                sampler.visits(),
                                Duration.ofNanos(now - started),
                                sampler.lines(request.lines())));
                if (over) {
                    return analysis;
                }
                progress.accept(analysis);
                reported = now;
            }
            sampler.sample(Math.min(VISITS_BETWEEN_LOOKS, request.nodes() - sampler.visits()));
        }
    }
}
