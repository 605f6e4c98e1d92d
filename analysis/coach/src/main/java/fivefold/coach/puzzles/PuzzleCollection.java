package fivefold.coach.puzzles;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Sitting;
import fivefold.game.PositionKey;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import fivefold.study.lessons.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puzzles to choose from: by theme, by level, and for a learner's rating. Immutable. */
public record PuzzleCollection(List<Puzzle> puzzles) {
    /** A sitting climbs from well below the rating, at which half of the puzzles would fail, to a little above it. */
    private static final List<Integer> CLIMB = List.of(-160, -130, -100, -70, -40, -10, 20, 50, 80, 110);

    /** A theme that a sitting has already counts as so much further from the rating, each time. */
    private static final int COST_OF_A_REPEAT = 20;

    /** Where a learner stands. The themes are in their own order. */
    public record Standing(int rating, List<ThemeCount> themes) {}

    /** The puzzles of a theme, and how many of them a learner has solved. */
    public record ThemeCount(PuzzleTheme theme, int puzzles, int solved) {}

    public PuzzleCollection {
        puzzles = List.copyOf(puzzles);
    }

    public static PuzzleCollection of(Study study) {
        return new PuzzleCollection(Puzzle.allIn(study));
    }

    /** Names the puzzles of a theme and a level, of which null is any. */
    public static String titleOf(@Nullable PuzzleTheme theme, Puzzle.@Nullable Level level) {
        String ofLevel =
                level == null ? PuzzleWords.TEXT.get("set.all") : PuzzleWords.TEXT.get("set.level", level.title());
        return theme == null ? ofLevel : PuzzleWords.TEXT.get("set.theme", ofLevel, theme.title());
    }

    /** Null is any theme. */
    public PuzzleCollection withTheme(@Nullable PuzzleTheme theme) {
        return where(puzzle -> theme == null || puzzle.theme() == theme);
    }

    /** Null is any level. */
    public PuzzleCollection atLevel(Puzzle.@Nullable Level level) {
        return where(puzzle -> level == null || puzzle.level() == level);
    }

    /** At most so many, from the first on at even distances. */
    public PuzzleCollection spread(int most) {
        int count = Math.min(most, puzzles.size());
        return new PuzzleCollection(IntStream.range(0, count)
                .mapToObj(index -> puzzles.get((int) ((long) index * puzzles.size() / count)))
                .toList());
    }

    public Study study() {
        return new Study(puzzles.stream().map(Puzzle::chapter).toList(), Extras.NONE);
    }

    public List<Problem> problems() {
        return puzzles.stream().map(Puzzle::problem).toList();
    }

    /** Only the first attempt at each of these puzzles moves the rating, so the results must be in the order of those. */
    public Standing standingOf(List<Answered> results) {
        Map<PositionKey, Puzzle> untried = new HashMap<>();
        Set<PositionKey> solved = results.stream()
                .filter(Answered::solved)
                .map(Answered::question)
                .collect(Collectors.toSet());
        Map<PuzzleTheme, ThemeCount> counts = new EnumMap<>(PuzzleTheme.class);
        for (Puzzle puzzle : puzzles) {
            PositionKey key = puzzle.position().key();
            untried.put(key, puzzle);
            counts.merge(
                    puzzle.theme(),
                    new ThemeCount(puzzle.theme(), 1, solved.contains(key) ? 1 : 0),
                    (sum, one) -> new ThemeCount(sum.theme, sum.puzzles + 1, sum.solved + one.solved));
        }
        double rating = Ratings.FIRST;
        int attempts = 0;
        for (Answered result : results) {
            Puzzle puzzle = untried.remove(result.question());
            if (puzzle != null) {
                rating = Ratings.after(rating, attempts++, puzzle.rating(), result.unaided());
            }
        }
        return new Standing((int) Math.round(rating), List.copyOf(counts.values()));
    }

    /** A {@link Sitting} whose new puzzles suit a rating. */
    public Course sitting(String name, int rating, Map<PositionKey, Memory> memories, Instant now) {
        List<Puzzle> fresh = new ArrayList<>();
        List<Puzzle> seen = new ArrayList<>();
        puzzles.forEach(puzzle -> (memories.containsKey(puzzle.position().key()) ? seen : fresh).add(puzzle));
        List<Puzzle> chosen = new ArrayList<>();
        Map<PuzzleTheme, Integer> costs = new EnumMap<>(PuzzleTheme.class);
        for (int offset : CLIMB.subList(0, Math.min(CLIMB.size(), fresh.size()))) {
            Puzzle nearest = Collections.min(
                    fresh,
                    Comparator.comparingInt(puzzle ->
                            Math.abs(puzzle.rating() - rating - offset) + costs.getOrDefault(puzzle.theme(), 0)));
            fresh.remove(nearest);
            chosen.add(nearest);
            costs.merge(nearest.theme(), COST_OF_A_REPEAT, Integer::sum);
        }
        chosen.sort(Comparator.comparingInt(Puzzle::rating));
        chosen.addAll(seen);
        return PuzzleExercise.courseOf(name, chosen, memories, now);
    }

    private PuzzleCollection where(Predicate<Puzzle> wanted) {
        return new PuzzleCollection(puzzles.stream().filter(wanted).toList());
    }
}
