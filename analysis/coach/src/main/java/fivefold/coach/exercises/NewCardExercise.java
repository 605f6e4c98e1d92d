package fivefold.coach.exercises;

import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.game.Point;
import fivefold.game.study.Marks;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import java.util.List;

/** Shows the move in a position of a repertoire that has never been asked, and has the learner play it. */
record NewCardExercise(CardExercise card) implements Exercise {
    private static final Messages TEXT = Messages.of(NewCardExercise.class);

    @Override
    public ExerciseTask task() {
        ExerciseTask asked = card.task();
        Point answer = card.answer();
        return new ExerciseTask(
                asked.title(),
                asked.start(),
                asked.moves(),
                Marks.NONE.toggle(answer, Marks.Symbol.CIRCLE),
                TEXT.get("drill.new", asked.prompt(), answer, card.commentOn(answer))
                        .strip(),
                List.of(),
                answer);
    }

    @Override
    public boolean isTest() {
        return false;
    }

    @Override
    public Verdict known(Point move) {
        return Symmetries.twinsOf(card.task().position(), card.answer()).contains(move)
                ? Verdict.of(
                        Verdict.Kind.RIGHT, TEXT.get("drill.right", move, "").strip())
                : Verdict.of(Verdict.Kind.WRONG, TEXT.get("drill.new.other", card.answer()));
    }
}
