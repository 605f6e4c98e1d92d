package fivefold.study.lessons;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.study.Marks;
import fivefold.game.study.Study;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every answer that a coach's pupils have given, in the order in which they came. A pupil is known by name. */
public record Roster(List<Entry> entries) {
    /**
     * One attempt at one question.
     *
     * @param seat stands for the device that it came from, which alone may see it again; empty if it was handed in
     * @param asked may be null if it was handed in, since a results file does not hold the position
     */
    public record Entry(
            String pupil,
            String seat,
            Answered result,
            @Nullable Asked asked) {}

    /** A question's position, turned as the wrong moves are, and a right move. */
    public record Asked(Position position, Point answer) {
        /** A circle on the right move, and crosses on these wrong ones. */
        public Marks marks(List<Point> wrong) {
            Map<Point, Marks.Symbol> symbols = new HashMap<>();
            wrong.stream().filter(position::isFree).forEach(move -> symbols.put(move, Marks.Symbol.CROSS));
            symbols.put(answer, Marks.Symbol.CIRCLE);
            return new Marks(symbols, Marks.NONE.labels(), Marks.NONE.arrows());
        }
    }

    public Roster {
        entries = List.copyOf(entries);
    }

    /** Results that were handed in, with the positions of those questions that these lessons hold. */
    public static Roster of(List<Pupil> handedIn, List<Study> lessons) {
        Map<PositionKey, Asked> known = new HashMap<>();
        lessons.stream()
                .flatMap(Roster::pagesOf)
                .filter(Page::asks)
                .forEach(page ->
                        known.putIfAbsent(page.position().key(), new Asked(page.position(), page.mainAnswer())));
        return new Roster(ClassResults.sheetsOf(handedIn).stream()
                .map(sheet -> new Entry(
                        sheet.pupil(),
                        "",
                        sheet.result(),
                        known.get(sheet.result().question())))
                .toList());
    }

    /** The questions across all time, by each pupil's first attempt. */
    public List<ClassResults.Difficulty> questions() {
        return resultsOf(entries).questions();
    }

    /** Each pupil's work on each lesson and day, the latest first. */
    public List<ClassResults.Work> days(ZoneId zone) {
        return entries.stream()
                .collect(Collectors.groupingBy(entry -> LocalDate.ofInstant(entry.result.when(), zone)))
                .values()
                .stream()
                .flatMap(day -> resultsOf(day).work().stream())
                .sorted(Comparator.comparing(ClassResults.Work::pupil, String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(ClassResults.Work::last, Comparator.reverseOrder()))
                .toList();
    }

    /** The positions of those of the questions that it knows. */
    public Map<ClassResults.Difficulty, Asked> positionsOf(List<ClassResults.Difficulty> questions) {
        Map<List<Object>, Asked> known = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.asked != null) {
                known.put(List.of(entry.result.lesson(), entry.result.question()), entry.asked);
            }
        }
        Map<ClassResults.Difficulty, Asked> positions = new HashMap<>();
        questions.forEach(question -> Optional.ofNullable(known.get(List.of(question.lesson(), question.question())))
                .ifPresent(asked -> positions.put(question, asked)));
        return positions;
    }

    /** Those of another's entries that it does not have. */
    public List<Entry> newAmong(Roster other) {
        Set<List<Object>> known = entries.stream().map(Roster::undated).collect(Collectors.toCollection(HashSet::new));
        return other.entries.stream().filter(entry -> known.add(undated(entry))).toList();
    }

    private static Stream<Page> pagesOf(Study study) {
        try {
            return Page.allOf(study).stream();
        } catch (GameException tooLongForALesson) {
            return Stream.empty();
        }
    }

    /** A code is dated when it is read, so the same one may come with two dates. */
    private static List<Object> undated(Entry entry) {
        Answered result = entry.result;
        return List.of(
                entry.pupil, result.lesson(), result.question(), result.hints(), result.wrong(), result.solved());
    }

    private static ClassResults.Sheet sheetOf(Entry entry) {
        return new ClassResults.Sheet(entry.pupil, entry.result);
    }

    private static ClassResults resultsOf(List<Entry> entries) {
        return ClassResults.ofSheets(entries.stream().map(Roster::sheetOf).toList());
    }
}
