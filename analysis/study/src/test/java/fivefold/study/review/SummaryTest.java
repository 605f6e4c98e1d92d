package fivefold.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.OpeningPlay;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummaryTest {
    private static final ReviewedGame GAME = ReviewedGame.of(Judgements.game("h8 i9 j10 g7 f6"))
            .with(1, Judgements.of(Grade.BEST, 0.6, "h8", 0.6, ""))
            .with(2, Judgements.of(Grade.INACCURACY, 0.4, "h9", 0.34, "j8"))
            .with(3, Judgements.of(Grade.MISTAKE, 0.66, "j8", 0.36, "j8"))
            .with(4, Judgements.of(Grade.BLUNDER, 0.54, "j8", 0, "j8"))
            .with(5, Judgements.of(Grade.FORCED, 1, "f6", 1, ""));

    @Test
    void accuracyLeavesOutForcedMoves() {
        assertThat(new Summary(GAME).accuracy(Side.BLACK).getAsDouble())
                .isCloseTo((1 + Math.exp(-30.0 / 20)) / 2, Offset.offset(1e-9));
        assertThat(new Summary(ReviewedGame.of(Judgements.game("h8"))).accuracy(Side.WHITE))
                .isEmpty();
    }

    @Test
    void namesTheTurningPointsAndTheLosingMove() {
        Summary summary = new Summary(GAME);

        assertThat(summary.faultsOf(Side.WHITE)).containsExactly(2, 4);
        assertThat(summary.turningPoints()).containsExactly(3, 4);
        assertThat(ReviewWords.headline(summary)).isEqualTo("White lost the game with move 4, g7.");
    }

    @Test
    void aLosingMoveThatWasLetOffDidNotLoseTheGame() {
        Summary letOff = new Summary(GAME.with(5, Judgements.of(Grade.MISSED_WIN, 1, "j8", 0.5, "j8")));

        assertThat(letOff.losingMove()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', RENJU, 0, 0",
        "Swap2, STANDARD, 0, 3",
        "swap2, STANDARD, 5, 5",
        "Soosyrv-8, RENJU, 3, 5",
        "Long Pro, STANDARD, 0, 3",
        "RIF, FREESTYLE, 0, 5"
    })
    void stonesOfAnOpeningRuleAreNotGraded(String name, Rule rule, int swap, int placed) {
        OpeningPlay play = new OpeningPlay(name, swap == 0 ? List.of() : List.of(swap), List.of());
        ReviewedGame game =
                ReviewedGame.of(Chapter.of(Position.empty(rule, 15)).withInfo(GameInfo.NONE.withOpening(play)));

        assertThat(IntStream.rangeClosed(1, 9).filter(ply -> !game.isGraded(ply)))
                .hasSize(placed);
    }
}
