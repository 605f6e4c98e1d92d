package fivefold.coach.exercises;

import fivefold.game.PositionKey;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Page;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How far a learner has come in a lesson.
 *
 * @param solved the questions that were answered without being shown, at any attempt
 * @param nextPage where to go on, counted from 0; the first page once all is solved
 */
public record LessonProgress(int solved, int questions, int nextPage) {
    /** The results may be those of any lessons. */
    public static LessonProgress of(String lesson, List<Page> pages, List<Answered> results) {
        Set<PositionKey> known = results.stream()
                .filter(result -> result.lesson().equals(lesson) && result.solved())
                .map(Answered::question)
                .collect(Collectors.toSet());
        List<Integer> asked = IntStream.range(0, pages.size())
                .filter(index -> pages.get(index).asks())
                .boxed()
                .toList();
        List<Integer> open = asked.stream()
                .filter(index -> !known.contains(pages.get(index).position().key()))
                .toList();
        int solved = asked.size() - open.size();
        return new LessonProgress(
                solved, asked.size(), solved == 0 || open.isEmpty() ? 0 : introduction(pages, open.get(0)));
    }

    public boolean isDone() {
        return solved == questions;
    }

    /** The first of the pages that lead up to a question, within its chapter. */
    private static int introduction(List<Page> pages, int question) {
        int chapter = pages.get(question).cursor().chapter();
        int first = question;
        while (first > 0
                && !pages.get(first - 1).asks()
                && pages.get(first - 1).cursor().chapter() == chapter) {
            first--;
        }
        return first;
    }
}
