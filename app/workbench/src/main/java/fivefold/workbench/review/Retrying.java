package fivefold.workbench.review;

import fivefold.coach.exercises.FaultExercise;
import fivefold.coach.practice.Course;
import fivefold.game.Side;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.TemporaryMode;
import fivefold.workbench.practice.Practising;

/** Takes a player through the faults that the review found. For the UI thread. */
public record Retrying(Reviewing reviewing, Practising practising) {
    public boolean canStart(Document document, Side side) {
        return !(document.mode() instanceof TemporaryMode.Scratch)
                && !reviewing.isRunning(document)
                && !courseOf(document, side).exercises().isEmpty();
    }

    public void start(Document document, Side side) {
        practising.start(document, courseOf(document, side));
    }

    private Course courseOf(Document document, Side side) {
        return FaultExercise.courseOf(reviewing.gameOf(document), side);
    }
}
