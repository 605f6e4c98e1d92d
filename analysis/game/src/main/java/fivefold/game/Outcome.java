package fivefold.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of a game, as the board shows it.
 *
 * @param result who won, or a draw on a full board
 * @param points the winning row from end to end, the forbidden point, or nothing for a draw
 * @param foul set when White won because Black played a forbidden point
 */
public record Outcome(
        Result result, List<Point> points, @Nullable Foul foul) {
    /** Copies the points. */
    public Outcome {
        points = List.copyOf(points);
    }

    Outcome transformed(Symmetry symmetry, int size) {
        return new Outcome(
                result, symmetry.apply(points, size).stream().sorted().toList(), foul);
    }
}
