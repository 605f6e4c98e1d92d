package fivefold.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Result;
import fivefold.game.notation.Notation;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final String ALMOST_WON = "h8 h9 i8 i9 j8 j9 k8 k9";

    @ParameterizedTest
    @CsvSource({"1m, 0:47, 0:58", "1m+5s, 0:52, 1:03", "30s/move, 0:27, 0:30", "none, 0:13, 0:02"})
    void clocksCountEachPlayersOwnTurns(String clock, String first, String second) {
        Game game = Games.after(Games.under(OpeningRule.FREE, clock).spend(Duration.ofSeconds(10)), "h8");
        game = Games.after(game.spend(Duration.ofSeconds(2)), "h9").spend(Duration.ofSeconds(3));
        assertThat(List.of(PlayWords.clock(game, Seat.FIRST), PlayWords.clock(game, Seat.SECOND)))
                .containsExactly(first, second);
    }

    @Test
    void aClockStaysWithItsPlayerThroughASwapAndCanLoseTheGame() {
        Game game = Games.after(Games.under(OpeningRule.SWAP, "1m+5s").spend(Duration.ofSeconds(50)), "a1 b1 c3 black");
        assertThat(game.clockOf(Seat.FIRST)).hasSeconds(15);
        Game late = game.spend(Duration.ofHours(1));
        assertThat(late.ending()).isEqualTo(new Ending(Result.BLACK, Ending.Cause.TIME));
        assertThat(late.clockOf(Seat.FIRST)).isZero();
        assertThat(late.takenBack(Seat.FIRST)).isEqualTo(game);
    }

    @Test
    void aFiveEndsTheGameThoughTheOtherSideHasAFour() {
        Game won = Games.after(OpeningRule.FREE, ALMOST_WON + " l8");
        assertThat(PlayWords.state(won)).isEqualTo("Black wins with h8–l8. The winner is A.");
        assertThatThrownBy(() -> Games.after(won, "l9")).hasMessageContaining("over");
        assertThat(won.takenBack(Seat.SECOND)).isEqualTo(Games.after(OpeningRule.FREE, "h8 h9 i8 i9 j8 j9 k8"));
    }

    @Test
    void aForbiddenPointCanBeKnownBeforehandAndLoses() {
        Game game = Games.after(OpeningRule.FREE, "f8 a1 g8 a3 h9 a5 h10 a7");
        assertThat(game.foulAt(Notation.parseMove("h8"))).isEqualTo(Foul.DOUBLE_THREE);
        assertThat(Games.after(game, "h8").ending().result()).isEqualTo(Result.WHITE);
        assertThat(Games.after(game, "pass").foulAt(Notation.parseMove("h8"))).isNull();
        assertThat(Games.after(game, "pass pass").ending().result()).isEqualTo(Result.DRAW);
    }

    @Test
    void aDrawOfferOutlastsOnlyItsOwnMove() {
        Game offered = Games.after(OpeningRule.FREE, "h8 draw h9");
        assertThat(Games.after(offered, "accept").ending()).isEqualTo(new Ending(Result.DRAW, Ending.Cause.AGREEMENT));
        assertThat(Games.after(offered, "i9").proposal()).isNull();
        assertThatThrownBy(() -> offered.after(Seat.SECOND, Action.Saying.ACCEPT))
                .isInstanceOf(GameException.class);
    }

    @Test
    void aWithdrawnRequestCannotBeAcceptedAndNobodyMovesOutOfTurn() {
        Game game = Games.after(OpeningRule.FREE, "h8 h9 undo withdraw");
        assertThatThrownBy(() -> game.after(Seat.SECOND, Action.Saying.ACCEPT)).hasMessageContaining("no such request");
        assertThatThrownBy(() -> game.after(Seat.SECOND, Action.parse("a1"))).hasMessageContaining("turn");
    }

    @Test
    void aRematchExchangesThePlayers() {
        Game over = Games.after(OpeningRule.FREE, "h8 resign").after(Seat.FIRST, Action.Wish.REMATCH);
        assertThat(over.after(Seat.SECOND, Action.Wish.REMATCH))
                .isEqualTo(Game.of(over.terms().reversed()));
    }
}
