package fivefold.coach.puzzles;

import fivefold.coach.practice.Exercise;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.study.lessons.Problem;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A position and what is asked in it. Each is stored as an ordinary chapter, from which its theme and rating follow. */
public sealed interface Puzzle permits WinPuzzle, DefencePuzzle, PointsPuzzle {
    /** How hard a puzzle is, going by its solution. */
    enum Level {
        EASY,
        MEDIUM,
        HARD;

        public String title() {
            return PuzzleWords.TEXT.nameOf(this);
        }
    }

    /** The chapters that are puzzles. Their solutions are taken on trust; a {@link PuzzleFinder} proves them. */
    static List<Puzzle> allIn(Study study) {
        return study.chapters().stream()
                .flatMap(chapter -> Stream.ofNullable(in(chapter)))
                .toList();
    }

    /** Null if the chapter is no puzzle. */
    static @Nullable Puzzle in(Chapter chapter) {
        Puzzle puzzle = WinPuzzle.of(chapter.heading(), chapter.start(), chapter.mainLine());
        puzzle = puzzle == null ? DefencePuzzle.in(chapter) : puzzle;
        return puzzle == null ? PointsPuzzle.in(chapter) : puzzle;
    }

    String title();

    Position position();

    PuzzleTheme theme();

    /** About as many moves as have to be foreseen. Making five is 1. */
    double effort();

    Puzzle titled(String other);

    Chapter chapter();

    Exercise exercise();

    Problem problem();

    default Level level() {
        double effort = effort();
        return effort <= 4.5 ? Level.EASY : effort <= 8 ? Level.MEDIUM : Level.HARD;
    }

    default int rating() {
        return Ratings.ofPuzzle(effort(), position().stoneCount());
    }
}
