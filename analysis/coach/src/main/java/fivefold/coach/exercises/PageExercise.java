package fivefold.coach.exercises;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.ExerciseTask;
import fivefold.coach.practice.Verdict;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.study.lessons.Page;
import java.util.List;

/** A page of a lesson. Its author alone says what is right, so no engine is asked. */
public record PageExercise(Page page, ExerciseTask task) implements Exercise {
    private static final Messages TEXT = Messages.of(PageExercise.class);

    /** It may have no exercises. A study that is too long for a lesson is a {@link GameException}. */
    public static Course courseOf(Study lesson, String name) {
        return courseOf(Page.allOf(lesson), name);
    }

    public static Course courseOf(List<Page> pages, String name) {
        return new Course(
                Course.Kind.LESSON,
                name,
                pages.stream().<Exercise>map(PageExercise::of).toList());
    }

    @Override
    public Verdict known(Point move) {
        if (page.answers().contains(move)) {
            return Verdict.of(Verdict.Kind.RIGHT, page.verdictOn(move));
        }
        String words = page.verdictOn(move);
        return Verdict.refuted(
                page.replyTo(move).isEmpty() ? TEXT.get("lesson.wrong", words) : words, page.lineAfter(move));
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
