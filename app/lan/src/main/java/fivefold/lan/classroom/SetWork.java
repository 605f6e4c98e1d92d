package fivefold.lan.classroom;

import static java.util.Objects.requireNonNull;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Practice;
import fivefold.game.Symmetry;
import fivefold.game.text.Messages;
import fivefold.lan.PupilView;
import fivefold.study.lessons.Roster;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What the coach has set, in the order in which it was set. For the host's thread. */
final class SetWork {
    private static final String CHOICE = "work-";

    private final SavedClass saved;
    private final PupilResults results;
    private final ClassJudge judge;
    private final ClassGames games;
    private final Consumer<ClassPupil> changed;
    private final TreeMap<Integer, Assignment> assignments = new TreeMap<>();

    /** Never used again while the class runs, so that a late choice cannot open other work. */
    private int lastNumber;

    SetWork(SavedClass saved, PupilResults results, ClassJudge judge, ClassGames games, Consumer<ClassPupil> changed) {
        this.saved = saved;
        this.results = results;
        this.judge = judge;
        this.games = games;
        this.changed = changed;
    }

    void restore() {
        saved.restore(CHOICE, stored -> assignments.put((int) stored.count("number"), Assignment.read(stored)));
        lastNumber = assignments.isEmpty() ? 0 : assignments.lastKey();
    }

    List<Assignment> all() {
        return List.copyOf(assignments.values());
    }

    /** It takes the place of work of the same name. */
    void set(Assignment assignment) {
        int number = numberOf(assignment.name()).orElseGet(() -> ++lastNumber);
        assignments.put(number, assignment);
        saved.keep(CHOICE + number, assignment.write().with("number", number));
    }

    void withdraw(String name) {
        numberOf(name).ifPresent(number -> {
            assignments.remove(number);
            saved.drop(CHOICE + number);
        });
    }

    List<PupilView.Choice> choicesOf(ClassPupil pupil) {
        return assignments.entrySet().stream()
                .map(entry -> new PupilView.Choice(
                        CHOICE + entry.getKey(),
                        entry.getValue().name(),
                        entry.getValue().progressIn(results.of(pupil)),
                        ""))
                .toList();
    }

    String nameBehind(String choice) {
        return requireNonNull(assignments.get(Integer.valueOf(choice.substring(CHOICE.length()))))
                .name();
    }

    /** Ends what the pupil is doing, and begins the next sitting of the work of this name, if there is any. */
    void open(ClassPupil pupil, String name) {
        pupil.turnTo(null);
        named(name)
                .ifPresent(assignment ->
                        open(pupil, name, Messages.in(pupil.language(), () -> sitting(pupil, assignment))));
    }

    /** Lets the pupil look for better moves than their faults in a game, if it has any. */
    void retry(ClassPupil pupil, PairedGame game) {
        Messages.runIn(
                pupil.language(),
                () -> game.faultsOf(pupil)
                        .ifPresent(faults -> open(
                                pupil,
                                game.state().title(),
                                new Practice(faults, () -> Symmetry.IDENTITY, attempt -> {}))));
    }

    /** Opens again what a pupil had open: the retry of their latest game, or the work of this name. */
    void reopen(ClassPupil pupil, boolean retriesGame, String name) {
        if (retriesGame) {
            games.latestOf(pupil.name()).ifPresent(game -> retry(pupil, game));
        } else {
            open(pupil, name);
        }
    }

    /** A wrong try or a hint that the roster does not have yet, because the pupil is still at the question. */
    Optional<Roster.Entry> unreported(ClassPupil pupil, PupilWork work) {
        Practice practice = work.practice();
        Attempt attempt = practice.unreported();
        return attempt == null
                ? Optional.empty()
                : named(work.name())
                        .map(assignment ->
                                PupilResults.entryOf(pupil, attempt, practice.course(), assignment.questionCount()));
    }

    private Practice sitting(ClassPupil pupil, Assignment assignment) {
        return assignment.sitting(
                results.of(pupil),
                course -> attempt ->
                        results.add(PupilResults.entryOf(pupil, attempt, course, assignment.questionCount())),
                Instant.now());
    }

    private void open(ClassPupil pupil, String name, Practice practice) {
        pupil.turnTo(new PupilWork(name, practice, judge, () -> changed.accept(pupil)));
    }

    private Optional<Assignment> named(String name) {
        return numberOf(name).map(assignments::get);
    }

    private Optional<Integer> numberOf(String name) {
        return assignments.entrySet().stream()
                .filter(entry -> entry.getValue().name().equals(name))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
