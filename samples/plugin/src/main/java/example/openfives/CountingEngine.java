package example.openfives;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.osgi.service.component.annotations.Component;

/** A sparring partner that never looks ahead: it plays where the fullest open fives cross. */
@Component(service = Engine.class)
public final class CountingEngine implements Engine, EngineSession {
    @Override
    public String id() {
        return "counting";
    }

    @Override
    public String name() {
        return "Counting";
    }

    /** It keeps nothing between positions, so one session serves everyone. */
    @Override
    public EngineSession open() {
        return this;
    }

    @Override
    public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
        Map<Point, Long> worth = new HashMap<>();
        for (Side side : Side.values()) {
            for (OpenFive five : OpenFive.of(position, side)) {
                // A stone more outweighs many emptier fives, and making five comes before stopping one.
                long weight = (side == position.toMove() ? 8L : 1L) << (6 * five.stones());
                five.points().forEach(point -> worth.merge(point, weight, Long::sum));
            }
        }
        List<Candidate> best = position.freePoints().stream()
                .filter(point -> position.outcome() == null && request.allows(point) && position.foulAt(point) == null)
                .sorted(Comparator.comparing(point -> -worth.getOrDefault(point, 0L)))
                .limit(1)
                .map(Candidate::unscored)
                .toList();
        return new Analysis(position, new Evaluation(name(), 1, 1, Duration.ZERO, best));
    }

    @Override
    public void close() {}
}
