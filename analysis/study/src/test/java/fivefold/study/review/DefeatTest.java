package fivefold.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Result;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Grade;
import fivefold.game.study.OpeningPlay;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefeatTest {
    private static final String MOVES = "h8 i9 j10 g7 f6 e5 d4";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .5 .5 1 1 1 1 1 1           |       | Bob (White) lost the game with move 2, i9.
            .5 .5 .5 .5 1 1 1 1         |       | Bob (White) lost the game with move 4, g7.
            .5 .5 1 .5 .5 .5 1 1        |       | Bob (White) lost the game with move 6, e5.
            .5 .5 .98 .98 .99 .99 1 1   |       | Bob (White) most likely lost the game with move 2, i9. The loss is proven after move 6, e5.
            .5 .5 .5 .5 .98 .98 .99 .99 | BLACK | Bob (White) most likely lost the game with move 4, g7.
            .5 .5 .5 .5 .98 .98 .99 .99 |       | No single move was proven to decide the game.
            .5 .5 .5 .5 .8 .8 .8 .8     | BLACK | Bob (White) lost the game, but still had 20 % in its last position.
            .5 .5 .5 0 0 0 0 0          | BLACK | Bob (White) lost the game, but had a proven win in its last position.
            .5 .5 .5 0 0 0 0 0          | WHITE | Black lost the game with move 3, j10.
            1 1 1 1 1 1 1 1             |       | Bob (White) was lost from the start.
            """)
    void namesTheMoveAfterWhichTheGameCouldNotBeSaved(String black, Result result, String headline) {
        GameInfo info = GameInfo.NONE.with(GameInfo.Tag.WHITE, "Bob").withResult(result);

        assertThat(ReviewWords.headline(new Summary(reviewed(info, black))).replace('\u00A0', ' '))
                .isEqualTo(headline);
    }

    @Test
    void aGameCanBeLostUnderTheOpeningRule() {
        GameInfo info = GameInfo.NONE.withOpening(new OpeningPlay("swap2", List.of(), List.of()));

        assertThat(ReviewWords.headline(new Summary(reviewed(info, "1 1 1 1 1 1 1 1"))))
                .isEqualTo("White was lost when the opening ended, after move 3.");
    }

    /** From Black's win rate at the start and after each move, where 0 and 1 are proofs. */
    private static ReviewedGame reviewed(GameInfo info, String rates) {
        double[] black =
                Stream.of(rates.split(" +")).mapToDouble(Double::parseDouble).toArray();
        ReviewedGame game = ReviewedGame.of(Judgements.game(MOVES).withInfo(info));
        for (int ply = 1; ply < black.length; ply++) {
            double played = ply % 2 == 1 ? black[ply] : 1 - black[ply];
            double best = Math.max(played, ply % 2 == 1 ? black[ply - 1] : 1 - black[ply - 1]);
            game = game.with(
                    ply, Judgements.of(best - played > 0.1 ? Grade.BLUNDER : Grade.GOOD, best, "a1", played, ""));
        }
        return game;
    }
}
