package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Recall;
import fivefold.coach.practice.Verdict;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleCollection;
import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.coach.puzzles.WinPuzzle;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Proves a seeded sample of each theme again, or with {@code -Dfivefold.puzzles=9999} every puzzle. */
class ShippedPuzzlesTest {
    private static final int OF_A_THEME = Integer.getInteger("fivefold.puzzles", 4);
    private static final Instant NOW = Instant.parse("2026-03-01T18:00:00Z");

    private static Study study;
    private static PuzzleCollection all;

    private final Solver solver = new Solver();

    @BeforeAll
    static void read() throws RecordException {
        study = new RecordFiles(List.of(new JsonRecordFormat()))
                .read(
                        Path.of(System.getProperty("fivefold.checkout"), "samples", "puzzles.json"),
                        Reading.under(Rule.FREESTYLE),
                        Progress.NONE)
                .study();
        all = PuzzleCollection.of(study);
    }

    @Test
    void thePuzzlesAreManyDistinctAndGraded() {
        assertThat(all.puzzles()).hasSameSizeAs(study.chapters()).hasSizeGreaterThanOrEqualTo(1000);
        assertThat(all.puzzles()).map(puzzle -> puzzle.position().key()).doesNotHaveDuplicates();
        assertThat(all.puzzles()).map(Puzzle::level).isSorted().contains(Puzzle.Level.values());
        assertThat(all.standingOf(List.of()).themes())
                .allMatch(count -> count.puzzles() >= 40)
                .map(PuzzleCollection.ThemeCount::theme)
                .containsExactlyElementsOf(PuzzleTheme.proven());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "POINTS")
    void eachSolutionHolds(PuzzleTheme theme) {
        List<Puzzle> sample = new ArrayList<>(all.withTheme(theme).puzzles());
        Collections.shuffle(sample, new Random(1));
        for (Puzzle puzzle : sample.subList(0, Math.min(OF_A_THEME, sample.size()))) {
            if (puzzle instanceof WinPuzzle win && win.line().size() > 3) {
                for (int ply = 0; ply < win.line().size(); ply += 2) {
                    Position asked = win.position().play(win.line().subList(0, ply));
                    assertThat(outlook(asked)).as(win.title()).isEqualTo(Solution.Status.WIN);
                }
            } else {
                assertThat(accepted(puzzle)).as(puzzle.title()).isNotEmpty().isEqualTo(rightMoves(puzzle));
            }
        }
    }

    @Test
    void aBeginnerStartsWithOneMoveOnAnUncrowdedBoard() {
        List<Puzzle> first = sitting(List.of());

        assertThat(first).hasSize(10).allMatch(puzzle -> puzzle.position().stoneCount() <= 16);
        assertThat(first)
                .map(Puzzle::theme)
                .startsWith(PuzzleTheme.MAKE_FIVE)
                .isSubsetOf(PuzzleTheme.MAKE_FIVE, PuzzleTheme.STOP_FOUR, PuzzleTheme.STOP_THREE);
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 1200, 1900})
    void theRatingFindsTheLearner(int strength) {
        Random luck = new Random(1);
        List<Answered> results = new ArrayList<>();
        for (int sittings = 0; sittings < 12; sittings++) {
            for (Puzzle puzzle : sitting(results)) {
                results.add(result(
                        puzzle, luck.nextDouble() < 1 / (1 + Math.pow(10, (puzzle.rating() - strength) / 400.0))));
            }
        }

        assertThat(results).map(Answered::question).doesNotHaveDuplicates();
        assertThat(all.standingOf(results).rating()).isBetween(strength - 150, strength + 150);
    }

    @Test
    void aSecondAttemptCountsAsSolvedButLeavesTheRating() {
        Puzzle puzzle = all.puzzles().get(0);
        PuzzleCollection.Standing failed = all.standingOf(List.of(result(puzzle, false)));
        PuzzleCollection.Standing retried = all.standingOf(List.of(result(puzzle, false), result(puzzle, true)));

        assertThat(retried.rating())
                .isEqualTo(failed.rating())
                .isLessThan(all.standingOf(List.of()).rating());
        assertThat(retried.themes().get(0).solved()).isOne();
    }

    private static List<Puzzle> sitting(List<Answered> results) {
        Memory known = Fsrs.review(null, Recall.GOOD, NOW);
        Map<PositionKey, Memory> memories =
                results.stream().collect(Collectors.toMap(Answered::question, result -> known));
        Map<String, Puzzle> byTitle = all.puzzles().stream().collect(Collectors.toMap(Puzzle::title, puzzle -> puzzle));
        return all.sitting("", all.standingOf(results).rating(), memories, NOW).exercises().stream()
                .map(exercise -> byTitle.get(exercise.task().title()))
                .toList();
    }

    private static Answered result(Puzzle puzzle, boolean right) {
        return new Answered("", 10, puzzle.position().key(), puzzle.title(), 0, List.of(), right, right, NOW);
    }

    private static List<Point> accepted(Puzzle puzzle) {
        return puzzle.position().freePoints().stream()
                .filter(move -> {
                    Verdict verdict = puzzle.exercise().known(move);
                    return verdict != null && verdict.kind() == Verdict.Kind.RIGHT;
                })
                .toList();
    }

    /** By playing the moves out, apart from the longer defences. */
    private List<Point> rightMoves(Puzzle puzzle) {
        Position position = puzzle.position();
        Side side = position.toMove();
        return position.freePoints().stream()
                .filter(move -> {
                    Position after = position.play(move);
                    if (after.outcome() != null) {
                        return isWonBy(after, side);
                    }
                    if (puzzle instanceof WinPuzzle win) {
                        return win.line().size() > 1
                                && after.freePoints().stream().allMatch(reply -> winsAtOnce(after.play(reply), side));
                    }
                    if (puzzle.theme() == PuzzleTheme.STOP_FOUR) {
                        return !winsAtOnce(after, side.opponent());
                    }
                    Solution.Status outlook = outlook(after);
                    assertThat(outlook).isNotEqualTo(Solution.Status.UNKNOWN);
                    return outlook == Solution.Status.NONE;
                })
                .toList();
    }

    private static boolean winsAtOnce(Position position, Side side) {
        return position.outcome() != null
                ? isWonBy(position, side)
                : position.freePoints().stream().anyMatch(move -> isWonBy(position.play(move), side));
    }

    private static boolean isWonBy(Position position, Side side) {
        return position.outcome() != null && position.outcome().result() == Result.wonBy(side);
    }

    private Solution.Status outlook(Position position) {
        return solver.solve(position, Attack.VCT, 5_000_000, () -> false).status();
    }
}
