package fivefold.session.board;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardSpeechTest {
    private static final List<Move> MOVES = Notation.parseMoves("g8 a1 i8 a3 h7 a5 h9 a7");
    private static final Position POSITION = Position.empty(Rule.RENJU, 15).play(MOVES);

    @Test
    void aStepNamesTheMoveAndTheTurn() {
        assertThat(BoardSpeech.ofMove(POSITION, MOVES)).isEqualTo("Board, move 8: White a7. Black to move");
    }

    @Test
    void aPointIsAStoneABanOrEmpty() {
        assertThat(Notation.parsePoints("a1 h8 o15"))
                .map(point -> BoardSpeech.ofPoint(POSITION, point))
                .containsExactly("a1: White", "h8: forbidden to Black, double three", "o15: empty");
    }

    @Test
    void theWholeBoardListsStonesAndBans() {
        assertThat(BoardSpeech.ofStones(POSITION))
                .startsWith("Renju 15×15. Black: ")
                .endsWith("White: a1, a3, a5, a7. Forbidden to Black: h8.");
    }
}
