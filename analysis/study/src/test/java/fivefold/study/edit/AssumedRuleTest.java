package fivefold.study.edit;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssumedRuleTest {
    private static final String BLACKS_SIX = "c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8";
    private static final String DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7 j8";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8 a5       | WHITE | STANDARD
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8 m3       |       | STANDARD
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8          | WHITE | RENJU
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8          | BLACK | FREESTYLE
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8          |       | FREESTYLE
            RENJU     | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8          | BLACK | FREESTYLE
            RENJU     | h8 a1 i8 a3 j9 a5 j10 a7 j8 k8             |       | FREESTYLE
            RENJU     | h8 a1 i8 a3 j9 a5 j10 a7 j8                | BLACK | FREESTYLE
            RENJU     | h8 a1 i8 a3 j9 a5 j10 a7 j8                | WHITE | RENJU
            RENJU     | a1 c8 a3 d8 a5 e8 a7 g8 a9 h8 a11 f8 m3    |       | STANDARD
            FREESTYLE | d8 c8 e8 i8 f8 a1 g8 a3 h8 a5              |       | CARO
            STANDARD  | h8 a1 i8 a2 j8 a3 k8 a4 l8 m3              |       | STANDARD
            STANDARD  | h8 a1 i8 a2 j8 a3 k8 a4 l8                 | WHITE | STANDARD
            FREESTYLE | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8 a5 m3    |       | STANDARD
            FREESTYLE | h8 a1 i8 a3 j9 a5 j10 a7 j8                | WHITE | RENJU
            FREESTYLE | h8 a1 i8 a3 j9 a5 j10 a7 j8                | BLACK | FREESTYLE
            STANDARD  | c8 a1 d8 a2 e8 a3 g8 o15 h8 a4 f8          | BLACK | FREESTYLE
            CARO      | h8 i9                                      | DRAW  | CARO
            """)
    void anAssumedRuleGivesWayOnlyToOneThatTheGameFitsBetter(
            Rule assumed, String moves, @Nullable Result result, Rule right) {
        Chapter corrected = AssumedRule.corrected(assumed(assumed, moves).withInfo(GameInfo.NONE.withResult(result)));

        assertThat(corrected.start().rule()).isEqualTo(right);
        assertThat(corrected.ruleAssumed()).isTrue();
    }

    @Test
    void aStatedRuleStays() {
        Chapter stated = assumed(Rule.FREESTYLE, BLACKS_SIX + " a5").withRuleAssumed(false);

        assertThat(AssumedRule.corrected(stated)).isSameAs(stated);
    }

    @Test
    void aLibraryMayGoOnPastAFoul() {
        Chapter line = assumed(Rule.RENJU, DOUBLE_THREE + " k8");
        List<Node> firstMoves = new ArrayList<>(line.root().children());
        line.start().freePoints().stream()
                .filter(point -> !point.equals(Point.of(7, 7)))
                .forEach(point -> firstMoves.addAll(Node.chain(List.of(point))));
        Chapter library = line.withRoot(line.root().withChildren(firstMoves));

        assertThat(AssumedRule.corrected(library)).isSameAs(library);
    }

    @Test
    void storedAnalysisIsNeverDroppedUnasked() {
        Chapter game = assumed(Rule.FREESTYLE, BLACKS_SIX + " a5");
        Notes analysed = Notes.NONE.withAnalysis(new Evaluation("Fivefold", 1, 1, Duration.ZERO, List.of()));
        Chapter kept = game.withRoot(game.root().withNotes(analysed));

        assertThat(AssumedRule.corrected(kept)).isSameAs(kept);
        assertThat(AssumedRule.bestFor(kept)).isEqualTo(Rule.STANDARD);
    }

    @Test
    void oneSwitchStatesTheRuleOfEveryGameThatAllowsIt() {
        Chapter open = assumed(Rule.FREESTYLE, "h8 i9");
        Study study = Study.of(open)
                .withChapters(List.of(
                        open, open, open.withRuleAssumed(false), assumed(Rule.FREESTYLE, DOUBLE_THREE + " k8")));

        Study switched = new ChapterEdit.SetAssumedRules(Cursor.START, Rule.RENJU)
                .applyTo(study)
                .study();

        assertThat(switched.chapters())
                .map(chapter -> chapter.start().rule() + (chapter.ruleAssumed() ? "?" : ""))
                .containsExactly("RENJU", "RENJU", "FREESTYLE", "FREESTYLE?");
    }

    private static Chapter assumed(Rule rule, String moves) {
        return Chapter.ofLine(Position.empty(rule, 15), Notation.parseMoves(moves))
                .withRuleAssumed(true);
    }
}
