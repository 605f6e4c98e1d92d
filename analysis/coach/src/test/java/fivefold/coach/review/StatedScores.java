package fivefold.coach.review;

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
import java.util.function.Function;

/** An engine that plays the first free point, with the score that a test states. */
public record StatedScores(String name, Function<Position, Score> scores) implements Engine, EngineSession {
    @Override
    public String id() {
        return "stated";
    }

    @Override
    public EngineSession open() {
        return this;
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        List<Candidate> lines = position.freePoints().stream()
                .filter(request::allows)
                .limit(1)
                .map(point -> new Candidate(List.of(point), scores.apply(position), 9))
                .toList();
        return new Analysis(position, new Evaluation(name, 9, 1, Duration.ZERO, lines));
    }

    @Override
    public void close() {}
}
