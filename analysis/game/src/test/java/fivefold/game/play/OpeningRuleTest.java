package fivefold.game.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.GameException;
import fivefold.game.notation.Notation;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningRuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pro | h8 a1 k8 | ABA | B | h8 a1 k8 |
            long-pro | h8 h9 l8 | ABA | B | h8 h9 l8 |
            swap | a1 b1 c3 white | AAAB | B | a1 b1 c3 |
            swap | a1 b1 c3 black | AAAB | A | a1 b1 c3 | 3
            swap2 | a1 b1 c3 add-two d4 e5 black | AAABBBA | B | a1 b1 c3 d4 e5 |
            swap2 | a1 b1 c3 add-two d4 e5 white | AAABBBA | A | a1 b1 c3 d4 e5 | 5
            rif | h8 h9 j10 black i9 g9 i8 i8 | AAABABBA | A | h8 h9 j10 i9 i8 | 3
            yamaguchi | h8 h9 j10 1 white i9 g9 g9 | AAAABBAB | B | h8 h9 j10 i9 g9 |
            soosyrv-8 | h8 h9 j10 black i9 3 white g9 i8 k9 k9 | AAABAABAAAB | B | h8 h9 j10 i9 k9 | 3 4
            taraguchi-10 | h8 black h9 white j10 white e5 white d4 black | ABABABBABA | B | h8 h9 j10 e5 d4 | 1 2 4 5
            """)
    void eachRuleGivesTheTurnsToTheRightPlayers(
            String rule, String words, String actors, String next, String moves, String swaps) {
        Game game = Games.after(OpeningRule.find(rule), words);
        String rest = game.turns().stream()
                .map(turn -> game.terms().player(turn.seat()).name())
                .collect(Collectors.joining());
        assertThat(game.openingPhase().isOver()).isTrue();
        assertThat(rest).isEqualTo(actors);
        assertThat(game.terms().player(game.due()).name()).isEqualTo(next);
        assertThat(Notation.spaced(game.moves())).isEqualTo(moves);
        assertThat(game.openingPhase().swaps().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .isEqualTo(Objects.toString(swaps, ""));
    }

    @Test
    void tenOffersMayLieAnywhereAndEndTheSwapping() {
        Game game = Games.after(
                OpeningRule.TARAGUCHI_10, "h8 white h9 black j10 white i9 offer-ten a1 a2 a3 a4 a5 a6 a7 a8 a9");
        assertThat(PlayWords.state(game)).startsWith("A: offer fifth move 10 of 10.");
        assertThat(PlayWords.state(Games.after(game, "o15 a3"))).isEqualTo("White to move: B.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pro | h9 | on the centre
            pro | h8 h9 j10 | outside the central 5×5
            long-pro | h8 h9 k11 | outside the central 7×7
            swap2 | h8 pass | nobody may pass
            swap | a1 b1 c3 add-two | not possible now
            swap | a1 b1 c3 d4 | a choice is due
            rif | h8 h10 | central 3×3
            rif | h8 h9 k8 | central 5×5
            rif | h8 h9 h6 white h10 g7 i7 | i7 is symmetric to g7
            rif | h8 h9 i8 white i9 g7 j7 | j7 is symmetric to g7
            rif | h8 h9 h6 white h10 g7 g7 | offered already
            rif | h8 h9 h6 white h10 g7 g8 i7 | keep one of g7 g8
            soosyrv | h8 h9 j10 white i9 9 | from 1 to 8
            yamaguchi | h8 h9 j10 0 | from 1 to
            taraguchi | h8 white h9 black j10 white l8 | central 7×7
            taraguchi | h8 white h9 black j10 white k8 black m8 | central 9×9
            free | h8 h8 | already taken
            free | p1 | off the 15×15 board
            """)
    void whatARuleForbidsIsRefusedWithTheReason(String rule, String words, String reason) {
        assertThatThrownBy(() -> Games.after(OpeningRule.find(rule), words))
                .isInstanceOf(GameException.class)
                .hasMessageContaining(reason);
    }
}
