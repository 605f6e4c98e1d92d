package fivefold.lan.classroom;

import static java.util.Objects.requireNonNull;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.game.Move;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.results.RosterFile;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Roster;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The roster as a class uses it: it adds each answer, and gives a pupil back only what came from their own seat. */
final class PupilResults {
    private static final Messages TEXT = Messages.of(PupilResults.class);

    private final RosterFile file;
    private final Consumer<String> warnings;
    private final Map<String, List<Answered>> bySeat = new HashMap<>();

    /** Those that the file has not taken yet. */
    private final List<Roster.Entry> unsaved = new ArrayList<>();

    PupilResults(Path home, Consumer<String> warnings) {
        this.file = new RosterFile(home);
        this.warnings = warnings;
        try {
            file.read().roster().entries().forEach(this::remember);
        } catch (RecordException fault) {
            warnings.accept(String.valueOf(fault.getMessage()));
        }
    }

    static Roster.Entry entryOf(ClassPupil pupil, Attempt attempt, Course course, int questions) {
        Answered result = attempt.in(course, Instant.now());
        return new Roster.Entry(
                pupil.name(),
                pupil.seat(),
                new Answered(
                        result.lesson(),
                        questions,
                        result.question(),
                        titleOf(result.title(), attempt.task().moves()),
                        result.hints(),
                        result.wrong(),
                        result.unaided(),
                        result.solved(),
                        result.when()),
                new Roster.Asked(
                        attempt.task().position(), requireNonNull(attempt.task().answer())));
    }

    /** A question without a title is named by its move. */
    static String titleOf(String title, List<Move> before) {
        return title.isEmpty() ? TEXT.get("move", before.size() + 1) : title;
    }

    List<Answered> of(ClassPupil pupil) {
        return bySeat.getOrDefault(pupil.seat(), List.of());
    }

    void add(Roster.Entry entry) {
        remember(entry);
        unsaved.add(entry);
        try {
            file.add(unsaved);
            unsaved.clear();
        } catch (RecordException fault) {
            if (unsaved.size() == 1) {
                warnings.accept(String.valueOf(fault.getMessage()));
            }
        }
    }

    private void remember(Roster.Entry entry) {
        bySeat.computeIfAbsent(entry.seat(), seat -> new ArrayList<>()).add(entry.result());
    }
}
