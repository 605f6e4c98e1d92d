package fivefold.session.games;

import fivefold.coach.exercises.FaultExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Sitting;
import fivefold.database.players.PlayerMove;
import fivefold.game.PositionKey;
import fivefold.game.Symmetry;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.learning.ProgressService;
import fivefold.session.practice.PracticeService;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.lessons.Memory;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes exercises of the faults of many games, and remembers which were put right. For the UI thread. */
public record FaultPractice(
        Scheduler scheduler, ProgressService progressService, PracticeService practiceService, Notices notices) {
    private static final Messages TEXT = Messages.of(FaultPractice.class);

    public void start(List<PlayerMove> faults) {
        String name = TEXT.get("faults");
        String learner = progressService.learner();
        Work<Course> choosing = progress -> courseOf(
                name, faults, progressService.load(learner).memories(Memory.Deck.FAULTS), progressService.now());
        scheduler.run(name, choosing).onResult(course -> {
            if (course.exercises().isEmpty()) {
                notices.warn(TEXT.get("faults.none"));
            } else {
                practiceService.startInNewTab(
                        name, new Practice(course, () -> Symmetry.IDENTITY, progressService.recorder(course)));
            }
        });
    }

    /** One sitting. Of the new faults the costliest come first, and a position is asked once however often it went wrong. */
    static Course courseOf(String name, List<PlayerMove> faults, Map<PositionKey, Memory> memories, Instant now) {
        Map<PositionKey, Exercise> byPosition = new LinkedHashMap<>();
        faults.stream()
                .sorted(Comparator.comparingDouble(fault -> -fault.judgement().loss()))
                .forEach(fault -> {
                    Exercise exercise = new FaultExercise(fault.review(), fault.ply());
                    if (FaultExercise.courseOf(fault.review(), fault.game().side())
                            .exercises()
                            .contains(exercise)) {
                        byPosition.putIfAbsent(
                                fault.review().before(fault.ply()).key(), exercise);
                    }
                });
        List<PositionKey> chosen = Sitting.of(List.copyOf(byPosition.keySet()), key -> key, memories, now);
        return new Course(
                Course.Kind.RETRY, name, chosen.stream().map(byPosition::get).toList());
    }
}
