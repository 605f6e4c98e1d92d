package fivefold.coach.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.exercises.JudgedPractice;
import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Fsrs;
import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Recall;
import fivefold.coach.review.Games;
import fivefold.coach.review.Judge;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Study;
import fivefold.study.lessons.Memory;
import fivefold.study.text.PositionText;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    private static final Instant NOW = Instant.parse("2026-03-01T18:00:00Z");
    /** A four and a three at k8, or first the three and then the four. */
    private static final Chapter SET =
            PositionText.parse("black=h8i8j8k9k10 white=g8a1a3a5o1 turn=black", Rule.FREESTYLE, 15);

    private final PuzzleFinder finder = new PuzzleFinder(() -> false);
    private final Puzzle puzzle = finder.adopt(SET);

    @Test
    void aPuzzleIsItsChapter() {
        assertThat(puzzle.level()).isEqualTo(Puzzle.Level.EASY);
        assertThat(Puzzle.allIn(Study.of(puzzle.chapter()))).containsExactly(puzzle);
    }

    @Test
    void aPositionWithoutAWinIsNamedAndLeftOut() {
        PuzzleSet set = new PuzzleSet(9);
        Chapter turned = Chapter.of(SET.start().transformed(Symmetry.ROTATE_90));
        assertThat(set.gather(List.of(SET, Games.of(Rule.FREESTYLE, "h8 h9"), turned), false, finder, done -> {}))
                .containsExactly(2);
        assertThat(PuzzleSet.graded(set.puzzles())).map(Puzzle::title).containsExactly("Easy 1");
    }

    @Test
    void miningGivesTheStartOfAWinThatWasMissed() {
        Chapter game = Games.of(Rule.FREESTYLE, "h8 a1 i8 a3 h9 a15 o1 o15");
        assertThat(finder.stretchesOf(game))
                .isNotEmpty()
                .allSatisfy(stretch -> assertThat(stretch)
                        .allMatch(found -> found.position()
                                        .play(found.problem().line())
                                        .outcome()
                                        .result()
                                == Result.wonBy(found.position().toMove())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"k8", "k11"})
    void everyWinningMoveIsAcceptedAndPlayedOutToTheFive(String first) {
        JudgedPractice sitting = sit(Map.of());
        assertThat(sitting.play(first)).startsWith("Yes");
        while (sitting.practice.stage() == Practice.Stage.ASKING) {
            Position position = sitting.board().position();
            assertThat(sitting.play(finder.adopt(Chapter.of(position))
                            .exercise()
                            .task()
                            .answer()
                            .toString()))
                    .matches("(?s)(Yes|Solved).*");
        }
        assertThat(sitting.board().position().outcome().result()).isEqualTo(Result.BLACK);
        assertThat(sitting.results).singleElement().matches(Attempt::isUnaided);
    }

    @Test
    void theDefenderSpendsItsFoursBeforeItLoses() {
        Position lost = PositionText.parse("black=h8i8j8h9i9j9a1 white=a2a3a4 turn=white", Rule.FREESTYLE, 15)
                .start();
        try (Judge judge = new Judge(new BuiltInEngine(), 1, () -> false)) {
            Judgement.Line defence = judge.defend(lost, Games.TIME);
            assertThat(defence.isLost()).isTrue();
            assertThat(defence.first()).isIn(Notation.parsePoints("a5 a6"));
        }
    }

    @Test
    void aMoveThatLosesIsRefusedAndThePuzzleComesBack() {
        Puzzle urgent =
                finder.adopt(PositionText.parse("black=h8i8j8k9k10 white=g8b2c2d2 turn=black", Rule.FREESTYLE, 15));
        JudgedPractice sitting = new JudgedPractice(PuzzleExercise.courseOf("", List.of(urgent), Map.of(), NOW));
        assertThat(sitting.play("o15")).startsWith("Not o15: White then wins");
        sitting.practice.leave();

        Memory failed = Fsrs.review(null, sitting.results.get(0).recall(), NOW);
        Course next = PuzzleExercise.courseOf(
                "", List.of(puzzle, urgent), Map.of(urgent.position().key(), failed), NOW);
        assertThat(next.exercises())
                .map(any -> any.task().start())
                .containsExactly(urgent.position(), puzzle.position());
        Memory solved = Fsrs.review(null, Recall.GOOD, NOW);
        assertThat(PuzzleExercise.courseOf(
                                "",
                                List.of(puzzle, urgent),
                                Map.of(urgent.position().key(), solved),
                                NOW.plus(Duration.ofDays(99)))
                        .exercises())
                .hasSize(1);
    }

    private JudgedPractice sit(Map<PositionKey, Memory> memories) {
        return new JudgedPractice(PuzzleExercise.courseOf("", List.of(puzzle), memories, NOW));
    }
}
