package fivefold.coach.practice;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Marks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a learner is shown.
 *
 * @param title names it within its course
 * @param moves those that lead from {@code start} to the position in question
 * @param hints in words. Two more follow them: where to look, and the move
 * @param answer a right move; null if there is only something to read
 */
public record ExerciseTask(
        String title,
        Position start,
        List<Move> moves,
        Marks marks,
        String prompt,
        List<String> hints,
        @Nullable Point answer) {
    public Position position() {
        return start.play(moves);
    }
}
