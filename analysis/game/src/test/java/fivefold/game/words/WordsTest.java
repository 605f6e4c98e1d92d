package fivefold.game.words;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Foul;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.text.Ids;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    @ParameterizedTest
    @ValueSource(classes = {Side.class, Rule.class, Result.class, Foul.class, Shape.class, Direction.class})
    <E extends Enum<E>> void everyConstantHasItsOwnWordsAndIsFoundByItsIdentifier(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        assertThat(constants).map(Words::of).doesNotHaveDuplicates();
        assertThat(constants).map(constant -> Ids.find(type, Ids.of(constant))).isEqualTo(constants);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8                         | White to move
            h8 h9 i8 i9 j8 j9 k8 k9 l8 | Black wins with h8–l8
            g8 a1 i8 a3 h7 a5 h9 a7 h8 | White wins: h8 is forbidden (double three)
            """)
    void theStateOfAGameIsOnePhrase(String moves, String words) {
        assertThat(Words.state(Position.empty(Rule.RENJU, 15).play(Notation.parseMoves(moves))))
                .isEqualTo(words);
    }
}
