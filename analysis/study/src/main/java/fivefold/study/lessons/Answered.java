package fivefold.study.lessons;

import fivefold.game.Point;
import fivefold.game.PositionKey;
import java.time.Instant;
import java.util.List;

/**
 * How a pupil did on one question.
 *
 * @param lesson the name of the lesson, or of a set of puzzles
 * @param questions how many that has
 * @param question the key of its position, which outlasts edits to the lesson
 * @param title names the question for people
 * @param hints how many were taken on the first attempt
 * @param wrong the wrong moves of the first attempt
 * @param unaided whether the first move of the first attempt was right, without a hint
 * @param solved whether any attempt succeeded
 */
public record Answered(
        String lesson,
        int questions,
        PositionKey question,
        String title,
        int hints,
        List<Point> wrong,
        boolean unaided,
        boolean solved,
        Instant when) {
    public Answered {
        wrong = List.copyOf(wrong);
    }

    /** The record after a later attempt, which cannot improve on the first, since the answer has been seen. */
    public Answered then(Answered later) {
        return new Answered(
                lesson,
                later.questions,
                question,
                later.title,
                hints,
                wrong,
                unaided,
                solved || later.solved,
                later.when);
    }
}
