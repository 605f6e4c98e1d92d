package fivefold.study.lessons;

import fivefold.game.Point;
import fivefold.game.PositionKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a class has done: each pupil's work on each lesson, and the questions, those that most failed first. */
public record ClassResults(List<Work> work, List<Difficulty> questions) {
    /** One pupil on one lesson. */
    public record Work(
            String pupil, String lesson, int questions, int answered, int unaided, int solved, Instant last) {}

    /**
     * One question across the class.
     *
     * @param failed the pupils who needed a second try or a hint, or gave up
     * @param wrongMoves the commonest first
     */
    public record Difficulty(
            String lesson,
            PositionKey question,
            String title,
            int asked,
            List<String> failed,
            List<Point> wrongMoves) {}

    record Sheet(String pupil, Answered result) {}

    /** A pupil may have handed in several files; each question counts once. */
    public static ClassResults of(List<Pupil> pupils) {
        return ofSheets(sheetsOf(pupils));
    }

    static ClassResults ofSheets(List<Sheet> sheets) {
        Map<List<Object>, Sheet> merged = new LinkedHashMap<>();
        sheets.stream()
                .sorted(Comparator.comparing(sheet -> sheet.result.when()))
                .forEach(sheet -> merged.merge(
                        List.of(sheet.pupil, sheet.result.lesson(), sheet.result.question()),
                        sheet,
                        (first, later) -> new Sheet(later.pupil, first.result.then(later.result))));
        return new ClassResults(
                grouped(merged.values(), Sheet::pupil)
                        .map(ClassResults::workOf)
                        .sorted(Comparator.comparing(Work::pupil, String.CASE_INSENSITIVE_ORDER)
                                .thenComparing(Work::lesson))
                        .toList(),
                grouped(merged.values(), sheet -> sheet.result.question())
                        .map(ClassResults::difficultyOf)
                        .sorted(Comparator.comparingInt((Difficulty question) -> -question.failed.size())
                                .thenComparingInt(Difficulty::asked)
                                .thenComparing(Difficulty::lesson))
                        .toList());
    }

    /** Every result, under a name that no other child has: namesakes are told apart by their files. */
    static List<Sheet> sheetsOf(List<Pupil> files) {
        List<List<Pupil>> children = new ArrayList<>();
        for (Pupil file : files) {
            children.stream()
                    .filter(child -> child.stream().anyMatch(file::isSameChildAs))
                    .findFirst()
                    .ifPresentOrElse(child -> child.add(file), () -> children.add(new ArrayList<>(List.of(file))));
        }
        Map<String, Long> namesakes = children.stream()
                .collect(Collectors.groupingBy(child -> child.get(0).name(), Collectors.counting()));
        Set<String> taken = new HashSet<>(namesakes.keySet());
        List<Sheet> sheets = new ArrayList<>();
        for (List<Pupil> child : children) {
            Pupil first = child.get(0);
            String name = namesakes.getOrDefault(first.name(), 0L) > 1 ? distinctName(first, taken) : first.name();
            child.forEach(file -> file.results().forEach(result -> sheets.add(new Sheet(name, result))));
        }
        return sheets;
    }

    private static String distinctName(Pupil pupil, Set<String> taken) {
        return Stream.concat(
                        Stream.of(pupil.file()),
                        Stream.iterate(1, number -> number + 1).map(String::valueOf))
                .filter(detail -> !detail.isEmpty())
                .map(detail -> pupil.name() + " (" + detail + ")")
                .filter(taken::add)
                .findFirst()
                .orElseThrow();
    }

    /** By lesson and one more property. */
    private static Stream<List<Sheet>> grouped(Collection<Sheet> sheets, Function<Sheet, Object> property) {
        return sheets.stream()
                .collect(Collectors.groupingBy(
                        sheet -> List.of(sheet.result.lesson(), property.apply(sheet)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream();
    }

    private static Work workOf(List<Sheet> sheets) {
        List<Answered> results = sheets.stream().map(Sheet::result).toList();
        Answered last = Collections.max(results, Comparator.comparing(Answered::when));
        return new Work(
                sheets.get(0).pupil,
                last.lesson(),
                Math.max(last.questions(), results.size()),
                results.size(),
                (int) results.stream().filter(Answered::unaided).count(),
                (int) results.stream().filter(Answered::solved).count(),
                last.when());
    }

    private static Difficulty difficultyOf(List<Sheet> sheets) {
        Map<Point, Integer> tried = new TreeMap<>();
        sheets.forEach(sheet -> sheet.result.wrong().forEach(move -> tried.merge(move, 1, Integer::sum)));
        Answered any = sheets.get(0).result;
        return new Difficulty(
                any.lesson(),
                any.question(),
                any.title(),
                sheets.size(),
                sheets.stream()
                        .filter(sheet -> !sheet.result.unaided())
                        .map(Sheet::pupil)
                        .sorted()
                        .toList(),
                tried.entrySet().stream()
                        .sorted(Map.Entry.<Point, Integer>comparingByValue().reversed())
                        .map(Map.Entry::getKey)
                        .toList());
    }
}
