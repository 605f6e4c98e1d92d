package fivefold.training.learning;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.ScoredMove;
import fivefold.training.games.SearchLabel;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExampleReaderTest {
    private static final SearchLabel EVEN = new SearchLabel(0, 1, 1, List.of(new ScoredMove(Cells.toPoint(0), 0)));

    private final ExampleReader reader = new ExampleReader(0.5);

    @Test
    void aTargetBlendsItsSearchWithWhatFollowed() {
        assertThat(reader.examples(game(Rule.RENJU, "h8 h9 i9", 2, Result.BLACK)))
                .map(example -> example.target)
                .containsExactly(0.375f, 0.75f);
        assertThat(reader.examples(game(Rule.RENJU, "h8 h9 i9", 2, null)))
                .map(example -> example.target)
                .containsExactly(0.5f, 0.5f);
    }

    @Test
    void sideLinesLieAmongTheirGamesPositionsAndRulesStayApart() {
        List<Stretch> stretches = reader.stretches(List.of(
                game(Rule.CARO, "h8 h9", 1, null),
                game(Rule.RENJU, "h8 h9 a1 a2", 1, null),
                game(Rule.RENJU, "h8 h9 i9 g7 j10", 4, null)));

        assertThat(stretches).map(Stretch::rule).containsExactly(Rule.CARO, Rule.RENJU);
        assertThat(stretches.get(1).examples()).map(example -> example.ply).containsExactly(1, 2, 3, 3, 4);
    }

    @Test
    void anEarlierGameLeavesNoStoneBehind() {
        assertThat(reader.examples(game(Rule.RENJU, "h8 a1 i8 a3 j8 g8", 1, null))
                        .get(0)
                        .answers)
                .isNotNull();
        assertThat(reader.examples(game(Rule.RENJU, "h8 a1 i8 a3 o15 g8", 1, null))
                        .get(0)
                        .answers)
                .isNull();
    }

    private static PlayedGame game(Rule rule, String moves, int labels, Result result) {
        return new PlayedGame(rule, 15, Notation.parsePoints(moves), Collections.nCopies(labels, EVEN), result);
    }
}
