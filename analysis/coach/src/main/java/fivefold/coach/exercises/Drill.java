package fivefold.coach.exercises;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Exercise;
import fivefold.coach.practice.Fsrs;
import fivefold.game.PositionKey;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Repertoire;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A repertoire beside what one learner remembers of it: what is due, what is new, and what is weak. */
public final class Drill {
    private static final int MOST_DUE = 50;
    private static final int MOST_NEW = 12;
    /** From this stability on, in days, earlier lapses no longer make a line weak. */
    private static final double MASTERED = 21;

    /** Each line is followed to its end before the next begins. */
    private static final Comparator<Repertoire.Card> BY_LINE = Comparator.comparing(
                    (Repertoire.Card card) -> card.place().cursor().chapter())
            .thenComparing(card -> card.place().path().indices(), Arrays::compare);

    private final Repertoire repertoire;
    private final List<Repertoire.Card> unseen = new ArrayList<>();
    private final List<Studied> studied = new ArrayList<>();
    private final Instant now;

    /** A position that has been asked before. */
    public record Studied(Repertoire.Card card, Memory memory) {}

    public Drill(Repertoire repertoire, Map<PositionKey, Memory> memories, Instant now) {
        this.repertoire = repertoire;
        this.now = now;
        for (Repertoire.Card card : repertoire.cards()) {
            Memory memory = memories.get(card.key());
            if (memory == null) {
                unseen.add(card);
            } else {
                studied.add(new Studied(card, memory));
            }
        }
        studied.sort(Comparator.comparingDouble(any -> Fsrs.retrievability(any.memory, now)));
    }

    public Repertoire repertoire() {
        return repertoire;
    }

    public int dueCount() {
        return (int) due().count();
    }

    public int newCount() {
        return unseen.size();
    }

    public int knownCount() {
        return studied.size() - dueCount();
    }

    /** When the next position falls due that is not due now. */
    public Optional<Instant> nextDue() {
        return studied.stream()
                .map(any -> any.memory.due())
                .filter(now::isBefore)
                .min(Comparator.naturalOrder());
    }

    /** The positions that have failed and are not yet mastered, the worst first. */
    public List<Studied> weak() {
        return studied.stream()
                .filter(any -> any.memory.lapses() > 0 && any.memory.stability() < MASTERED)
                .sorted(Comparator.comparingDouble((Studied any) -> -any.memory.difficulty())
                        .thenComparingDouble(any -> any.memory.stability()))
                .toList();
    }

    /**
     * What is due, and the next few new positions, which are shown before anything is asked. With neither, those that are
     * nearest to being forgotten.
     */
    public Course course(String name) {
        List<Repertoire.Card> fresh = nextNew().toList();
        List<Repertoire.Card> chosen =
                Stream.concat(due().limit(MOST_DUE), fresh.stream()).toList();
        return courseOf(
                name, fresh, chosen.isEmpty() ? studied.stream().limit(MOST_NEW).map(Studied::card) : chosen.stream());
    }

    public Course weakCourse(String name) {
        return courseOf(name, List.of(), weak().stream().limit(MOST_DUE).map(Studied::card));
    }

    private Stream<Repertoire.Card> due() {
        return studied.stream().filter(any -> any.memory.isDueAt(now)).map(Studied::card);
    }

    /** Main lines come first: those that stray least from the first move at each fork. */
    private Stream<Repertoire.Card> nextNew() {
        record Ranked(Repertoire.Card card, int strays) {}
        return unseen.stream()
                .map(card -> new Ranked(
                        card, Arrays.stream(card.place().path().indices()).sum()))
                .sorted(Comparator.comparingInt(Ranked::strays).thenComparing(Ranked::card, BY_LINE))
                .limit(MOST_NEW)
                .map(Ranked::card);
    }

    private Course courseOf(String name, List<Repertoire.Card> shown, Stream<Repertoire.Card> asked) {
        return new Course(
                Course.Kind.DRILL,
                name,
                Stream.<Exercise>concat(byLine(shown.stream()).map(NewCardExercise::new), byLine(asked))
                        .toList());
    }

    private Stream<CardExercise> byLine(Stream<Repertoire.Card> cards) {
        return cards.sorted(BY_LINE).map(card -> new CardExercise(repertoire, card));
    }
}
