package fivefold.coach.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Reason;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlainWordsTest {
    @ParameterizedTest
    @EnumSource
    void everyKindOfFaultIsToldWithoutFiguresOrLongLines(Reason.Kind kind) {
        Reason reason = new Reason(kind, Notation.parsePoints("a1 b2 c3"));

        assertThat(PlainWords.cause(Position.empty(Rule.RENJU, 15), reason))
                .endsWith(".")
                .doesNotContain("cause.", "{", "%", "b2", "forced", "initiative");
    }
}
