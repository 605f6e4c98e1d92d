package fivefold.engine.opponents;

import fivefold.engine.Engine;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;
import java.util.random.RandomGenerator;
import org.osgi.service.component.annotations.Component;

/** Adds up what a stone would make and what it would take from the opponent. */
@Component(service = Engine.class)
public final class Casual extends ShallowEngine {
    private static final double FICKLENESS = 0.1;

    @Override
    public String id() {
        return "casual";
    }

    @Override
    double worth(Board board, int cell, int distanceToStones, RandomGenerator random) {
        int mover = board.mover();
        double lines = 0;
        for (int direction = 0; direction < Cells.DIRECTIONS; direction++) {
            lines += Pattern.in(board.cross(mover, cell), direction).isAtLeast(Pattern.TWO) ? 3 : 0;
            lines += Pattern.in(board.cross(mover ^ 1, cell), direction).isAtLeast(Pattern.TWO) ? 2 : 0;
        }
        double worth = attack(board.threat(mover, cell))
                + defence(board.threat(mover ^ 1, cell))
                + lines
                + 12.0 / (1 + distanceToStones);
        return worth * random.nextDouble(1, 1 + FICKLENESS);
    }

    private static int attack(Threat threat) {
        return switch (threat) {
            case NONE, FOUL -> 0;
            case LEAD -> 12;
            case FOUR -> 30;
            case DOUBLE_LEAD -> 40;
            case OPEN_THREE, LIKELY_FOUL -> 55;
            case FOUR_PLUS -> 70;
            case THREE_PLUS -> 100;
            case DOUBLE_THREE -> 1_500;
            case FOUR_THREE -> 15_000;
            case WINNING_FOUR, FIVE -> 40_000;
        };
    }

    /** A threat is worth stopping unless one's own is as quick. */
    private static int defence(Threat threat) {
        return switch (threat) {
            case FOUL, LIKELY_FOUL -> 0;
            case FOUR_THREE -> 2_000;
            case WINNING_FOUR -> 8_000;
            case FIVE -> 200_000;
            default -> attack(threat) * 2 / 3;
        };
    }
}
