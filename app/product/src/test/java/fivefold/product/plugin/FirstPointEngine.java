package fivefold.product.plugin;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A stranger's engine, which plays the first free point, and breaks if there is a stone on one other. */
public final class FirstPointEngine implements Engine, EngineSession {
    public static final String FATAL_POINT = "o15";

    @Override
    public String id() {
        return "first";
    }

    @Override
    public String name() {
        return "First point";
    }

    @Override
    public EngineSession open() {
        return this;
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        if (position.freePoints().stream().map(Object::toString).noneMatch(FATAL_POINT::equals)) {
            throw new IllegalStateException("out of its depth");
        }
        Candidate first = new Candidate(position.freePoints().subList(0, 1), new Score.Estimate(0, 0.5), 1);
        return new Analysis(position, new Evaluation(name(), 1, 1, Duration.ZERO, List.of(first)));
    }

    @Override
    public void close() {}
}
