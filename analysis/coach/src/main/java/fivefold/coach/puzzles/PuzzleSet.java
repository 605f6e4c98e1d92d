package fivefold.coach.puzzles;

import fivefold.game.PositionKey;
import fivefold.game.study.Chapter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Gathers puzzles without repeating a position, and keeps the levels as even as the games allow. */
public final class PuzzleSet {
    private final Map<PositionKey, Puzzle> puzzles = new LinkedHashMap<>();
    private final Map<Puzzle.Level, Integer> counts = new EnumMap<>(Puzzle.Level.class);
    private final int mostOfALevel;

    public PuzzleSet(int mostOfALevel) {
        this.mostOfALevel = mostOfALevel;
    }

    /** Takes one puzzle of a stretch, since the others are only its later moves. Returns whether it took any. */
    public boolean addOneOf(List<Puzzle> stretch) {
        if (stretch.stream()
                .anyMatch(puzzle -> puzzles.containsKey(puzzle.position().key()))) {
            return false;
        }
        Optional<Puzzle> rarest = stretch.stream()
                .min(Comparator.comparingInt(puzzle -> count(puzzle.level())))
                .filter(puzzle -> count(puzzle.level()) < mostOfALevel);
        rarest.ifPresent(puzzle -> {
            puzzles.put(puzzle.position().key(), puzzle);
            counts.merge(puzzle.level(), 1, Integer::sum);
        });
        return rarest.isPresent();
    }

    /**
     * Adds the puzzles that chapters set, or with {@code mining} those that their games hold.
     *
     * @param progress told the share that is done
     * @return the numbers, from 1, of the chapters that are {@linkplain PuzzleFinder#whyLeftOut left out}
     */
    public List<Integer> gather(List<Chapter> chapters, boolean mining, PuzzleFinder finder, DoubleConsumer progress) {
        List<Integer> unproven = new ArrayList<>();
        for (int index = 0; index < chapters.size() && !isFull(); index++) {
            progress.accept((double) index / chapters.size());
            Puzzle set = mining ? null : finder.adopt(chapters.get(index));
            if (mining) {
                finder.stretchesOf(chapters.get(index)).forEach(this::addOneOf);
            } else if (set == null) {
                unproven.add(index + 1);
            } else {
                addOneOf(List.of(set));
            }
        }
        return unproven;
    }

    private int count(Puzzle.Level level) {
        return counts.getOrDefault(level, 0);
    }

    int count(PuzzleTheme theme) {
        return (int) puzzles.values().stream()
                .filter(puzzle -> puzzle.theme() == theme)
                .count();
    }

    /** In the order in which they were added. */
    public List<Puzzle> puzzles() {
        return List.copyOf(puzzles.values());
    }

    /** From easy to hard, each titled by its level and its number in that. */
    public static List<Puzzle> graded(List<Puzzle> puzzles) {
        Map<Puzzle.Level, Integer> numbers = new EnumMap<>(Puzzle.Level.class);
        List<Puzzle> graded = new ArrayList<>();
        for (Puzzle puzzle : puzzles.stream()
                .sorted(Comparator.comparing(Puzzle::level).thenComparingInt(Puzzle::rating))
                .toList()) {
            graded.add(puzzle.titled(PuzzleWords.TEXT.get(
                    "title.graded", puzzle.level().title(), numbers.merge(puzzle.level(), 1, Integer::sum))));
        }
        return graded;
    }

    private boolean isFull() {
        return Arrays.stream(Puzzle.Level.values()).allMatch(level -> count(level) >= mostOfALevel);
    }
}
