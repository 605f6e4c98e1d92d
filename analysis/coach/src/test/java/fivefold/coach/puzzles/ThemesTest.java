package fivefold.coach.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.coach.exercises.JudgedPractice;
import fivefold.coach.review.Games;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.study.text.PositionText;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThemesTest {
    private final PuzzleFinder finder = new PuzzleFinder(() -> false);

    @ParameterizedTest
    @CsvSource(textBlock = """
            FREESTYLE, black=h8i8j8l8 white=g8a1a3a5 turn=black,           MAKE_FIVE
            FREESTYLE, black=h8i8j8 white=a1a3a5 turn=black,               WIN_IN_TWO
            FREESTYLE, black=h8i8j9j10 white=a1a3a5o1 turn=black,          DOUBLE_THREE
            FREESTYLE, black=h8i8j8k9k10 white=g8a1a3a5o1 turn=black,      FOUR_THREE
            RENJU,     black=h8i8j9j10f4 white=g5h6i7a1 turn=white,        FORCE_FOUL
            RENJU,     black=h8i8j8k9k10b2c2d3d4 white=g8o1o3o5o7 turn=black, AVOID_FOUL
            """)
    void aWinsThemeFollowsFromItsSolution(Rule rule, String stones, PuzzleTheme theme) {
        Puzzle puzzle = finder.adopt(PositionText.parse(stones, rule, 15));

        assertThat(puzzle.theme()).isEqualTo(theme);
        assertThat(Puzzle.in(puzzle.chapter())).isEqualTo(puzzle);
    }

    @Test
    void onlyAFiveMakesFive() {
        JudgedPractice sitting = sit(finder.adopt(chapter("black=h8i8j8k8 white=a1a3a5a7 turn=black")));

        assertThat(sitting.play("m8")).contains("does not make five");
        assertThat(sitting.play("l8")).startsWith("Solved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"g8", "k8"})
    void eitherOpenFourWinsInTwoAndAClosedOneDoesNot(String open) {
        JudgedPractice sitting = sit(finder.adopt(chapter("black=h8i8j8 white=a1a3a5 turn=black")));

        assertThat(sitting.play("l8")).startsWith("Not l8");
        assertThat(sitting.practice.playOut()).containsExactlyElementsOf(Notation.parseMoves("l8 k8"));
        assertThat(sitting.play(open)).isEqualTo("Yes, " + open + ".");
    }

    @Test
    void aThreeIsStoppedAtEitherEndAndAWrongDefenceIsRefuted() {
        Puzzle puzzle = defence("black=h8i8j8 white=a1o15 turn=white");
        JudgedPractice sitting = sit(puzzle);

        assertThat(puzzle.theme()).isEqualTo(PuzzleTheme.STOP_THREE);
        assertThat(puzzle.problem().circled()).containsExactlyElementsOf(Notation.parsePoints("g8 k8"));
        assertThat(sitting.play("l8")).startsWith("Not l8: Black then wins, beginning with g8");
        assertThat(puzzle.position().play(sitting.practice.playOut()).outcome().result())
                .isEqualTo(Result.BLACK);
        assertThat(sitting.play("k8")).startsWith("Solved");
        assertThat(finder.adopt(puzzle.chapter())).isEqualTo(puzzle);
    }

    @Test
    void theEndOfAThreeThatLosesIsNoAnswer() {
        Puzzle puzzle = defence("black=e7e8e9h8 white=g8h9i8 turn=white");

        assertThat(puzzle.theme()).isEqualTo(PuzzleTheme.DEFENCE);
        assertThat(sit(puzzle).play("e10")).startsWith("Not e10: Black then wins");
        assertThat(sit(puzzle).play("e6")).startsWith("Solved");
    }

    @Test
    void aDefenderWithAFourOfItsOwnHasNoPuzzle() {
        assertThat(defence("black=h8i8j8a4 white=a1a2a3b1c1 turn=white")).isNull();
    }

    @Test
    void anAuthorsPointsMustAllBeFoundAndAQuestionWithoutThemIsNoWin() {
        Chapter winnable = chapter("black=h8i8j8 white=a1a3a5 turn=black");
        JudgedPractice sitting = sit(finder.adopt(asking(winnable, "f8 l8")));

        assertThat(sitting.play("k8")).startsWith("Not k8");
        assertThat(sitting.play("l8")).isEqualTo("Yes, l8.");
        assertThat(sitting.play("l8")).isEqualTo("Yes, l8.");
        assertThat(sitting.practice.question()).isEqualTo("Which?\nThere is 1 point to find.");
        assertThat(sitting.play("f8")).startsWith("Solved");
        assertThat(finder.adopt(asking(winnable, ""))).isNull();
        assertThat(PuzzleFinder.whyLeftOut(asking(winnable, ""))).contains("other than a win");
    }

    @Test
    void aGameWithoutABlunderStillGivesPuzzlesOfOneMove() {
        PuzzleSet set = new PuzzleSet(99);
        ThemeMiner miner = new ThemeMiner(finder, set, 1);
        Chapter game = Games.of(Rule.FREESTYLE, "h8 a1 i8 o15 j8 g8 c3 k8 d12 m2 o1");

        miner.mine(game);
        miner.mine(game);

        assertThat(set.puzzles())
                .map(Puzzle::theme)
                .doesNotHaveDuplicates()
                .contains(PuzzleTheme.STOP_THREE, PuzzleTheme.STOP_FOUR);
    }

    private Puzzle defence(String stones) {
        Position position = chapter(stones).start();
        return finder.defence("", position, finder.threat(position), 100_000);
    }

    private static Chapter asking(Chapter chapter, String answers) {
        Question question = new Question("Which?", Notation.parsePoints(answers), List.of(), Map.of());
        return chapter.withRoot(chapter.root().withNotes(Notes.NONE.withQuestion(question)));
    }

    private static Chapter chapter(String stones) {
        return PositionText.parse(stones, Rule.FREESTYLE, 15);
    }

    private static JudgedPractice sit(Puzzle puzzle) {
        return new JudgedPractice(PuzzleExercise.courseOf("", List.of(puzzle), Map.of(), Instant.EPOCH));
    }
}
