package fivefold.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import org.junit.jupiter.api.Test;

class ThreatsTest {
    @Test
    void aFourHasOneBlockAndAnOpenFourNone() {
        Position four = after(Rule.FREESTYLE, "h8 d4 h9 e4 k12 f4 c4 g4");
        Position open = after(Rule.FREESTYLE, "h8 d4 h9 e4 k12 f4 a1 g4");

        assertThat(Threats.fives(four, Side.WHITE)).hasToString("[h4]");
        assertThat(Threats.blocks(four)).hasToString("[h4]");
        assertThat(Threats.lossInTwo(four)).isEmpty();
        assertThat(Threats.blocks(open)).isEmpty();
        assertThat(Threats.lossInTwo(open)).hasToString("[c4, h4]");
    }

    @Test
    void inCaroAFourCanAlsoBeStoppedFromADistance() {
        assertThat(Threats.blocks(after(Rule.CARO, "h8 d4 h9 e4 k12 f4 c4 g4"))).hasToString("[h4, i4]");
    }

    @Test
    void aForbiddenBlockIsNone() {
        Position trapped = after(Rule.RENJU, "h8 k7 i8 l6 j9 m5 o3 a15 j10 n4");

        assertThat(Threats.blocks(trapped)).isEmpty();
        assertThat(Threats.lossInTwo(trapped)).last().hasToString("j8");
    }

    @Test
    void anOpenThreeIsNamedByItsEndStones() {
        assertThat(Threats.openThree(after(Rule.RENJU, "g7 a1 h8 a3 i9"), Side.BLACK))
                .hasToString("[g7, i9]");
        assertThat(Threats.openThree(after(Rule.RENJU, "g7 a1 h8 a3 j10"), Side.BLACK))
                .hasToString("[g7, j10]");
        assertThat(Threats.openThree(after(Rule.RENJU, "g7 f6 h8 a3 i9"), Side.BLACK))
                .isEmpty();
    }

    private static Position after(Rule rule, String moves) {
        return Position.empty(rule, 15).play(Notation.parseMoves(moves));
    }
}
