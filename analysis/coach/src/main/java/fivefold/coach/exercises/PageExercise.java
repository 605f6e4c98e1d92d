package fivefold.coach.exercises;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.study.Study;
import fivefold.study.lessons.Page;

/** A page of a lesson. Its author alone says what is right, so no engine is asked. */
public record PageExercise(Page page, ExerciseTask task) implements Exercise {
    /** It may have no exercises. A study that is too long for a lesson is a {@link GameException}. */
    public static Course courseOf(Study lesson, String name) {
        return new Course(
                Course.Kind.LESSON,
                name,
                Page.allOf(lesson).stream().<Exercise>map(PageExercise::of).toList());
    }

    @Override
    public Verdict known(Point move) {
        return Verdict.of(
                page.answers().contains(move) ? Verdict.Kind.RIGHT : Verdict.Kind.WRONG, page.verdictOn(move));
    }

    public static PageExercise of(Page page) {
        return new PageExercise(
                page,
                new ExerciseTask(
                        page.title(),
                        page.chapter().start(),
                        page.moves(),
                        page.node().notes().marks(),
                        page.asks() ? (page.text() + "\n" + page.prompt()).strip() : page.text(),
                        page.hints(),
                        page.asks() ? page.mainAnswer() : null));
    }
}
