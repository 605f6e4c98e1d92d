package fivefold.study.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.Study;
import java.util.List;
import org.junit.jupiter.api.Test;

class Swap2AdviceTest {
    private final SketchedAtlas sketch = new SketchedAtlas()
            .after(position(""), "b3=50")
            .after(position("b3"), "c5=50")
            .after(position("b3 c5"), "d2=54 e4=49 g7=65")
            .after(position("b3 c5 d2"), "d4=54 e5=80")
            .after(position("b3 c5 d2 d4"), "e3=54 f6=20")
            .after(position("b3 c5 d2 e5"), "d5=80 d4=30");
    private final Atlas atlas = new Atlas(sketch);

    @Test
    void onlyBalancedOpeningsAreListedAndTheStonesOnTheWayHaveNoVerdict() {
        Study study = AtlasSwap2Opening.studyOf(atlas);

        assertThat(study.chapters()).map(Chapter::title).containsExactly("m14 k13 l11", "m14 k13 n12");
        assertThat(study.chapter(1).mainLine()).isEqualTo(Notation.parseMoves("l12 m11"));
        assertThat(atlas.at(position("b3 c5"))).isNull();
        assertThat(AtlasSwap2Opening.studyOf(new Atlas(new SketchedAtlas()))).isNull();
    }

    @Test
    void eachChoiceOfTheRuleHasAnAnswerInAnyMoveOrder() {
        assertThat(choicesAfter("d2 c5 b3"))
                .startsWith("Either colour will do. White’s best fourth move is d4.")
                .endsWith("add a white stone on d4 and a black one on e3.");
        assertThat(choicesAfter("b3 c5 d2 d4")).isEmpty();
        assertThat(choicesAfter("b3 c5 d2 d4 f6")).isEqualTo("If you may choose, take White.");
    }

    @Test
    void aReviewBlamesMovesButNotTheTwoStonesThatWereAdded() {
        Chapter game = Chapter.ofLine(Atlas.SWAP2_BOARD, Notation.parseMoves("b3 c5 d2 e5 d4"));
        OpeningPlay added = new OpeningPlay("swap2", List.of(), List.of(), true);

        assertThat(AtlasDeparture.of(sketch, game).sentence())
                .contains("White left the playable lines with move 4, e5");
        assertThat(AtlasDeparture.of(sketch, game.withInfo(game.info().withOpening(added))))
                .isNull();
    }

    private String choicesAfter(String moves) {
        return AdviceWords.choices(OpeningAdvice.at(atlas, position(moves), OpeningTerms.RIF));
    }

    private static Position position(String moves) {
        return Atlas.SWAP2_BOARD.play(Notation.parseMoves(moves));
    }
}
