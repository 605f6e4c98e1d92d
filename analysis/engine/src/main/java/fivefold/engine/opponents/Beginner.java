package fivefold.engine.opponents;

import fivefold.engine.Engine;
import fivefold.engine.builtin.board.Board;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Plays beside the stones at random, and takes a five. */
@Component(service = Engine.class)
public final class Beginner extends ShallowEngine {
    @Override
    public String id() {
        return "beginner";
    }

    @Override
    double worth(Board board, int cell, int distanceToStones, RandomGenerator random) {
        return random.nextDouble(90, 100) / (1 + distanceToStones);
    }
}
