package fivefold.session.review;

import fivefold.coach.exercises.FaultExercise;
import fivefold.coach.practice.Course;
import fivefold.game.Side;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;

/** Takes a player through the faults that the review found. For the UI thread. */
public record FaultRetry(ReviewService reviewService, PracticeService practiceService) {
    public boolean canStart(Document document, Side side) {
        return !document.mode().triesMoves()
                && !reviewService.isRunning(document)
                && !courseOf(document, side).exercises().isEmpty();
    }

    public void start(Document document, Side side) {
        practiceService.start(document, courseOf(document, side));
    }

    private Course courseOf(Document document, Side side) {
        return FaultExercise.courseOf(reviewService.gameOf(document), side);
    }
}
