package fivefold.training.selfplay;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.network.Network;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.ScoredMove;
import fivefold.training.games.SearchLabel;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfPlayTest {
    @Test
    void everyLabelIsOfTheMovePlayedAndAResultIsTheLastProofs() {
        List<PlayedGame> games = SelfPlay.games(Network::of, RuleShares.USUAL, 100, 3, 12);

        for (PlayedGame game : games) {
            for (int index = 0; index < game.labels().size(); index++) {
                SearchLabel label = game.labels().get(index);
                Position position = game.emptyBoard().play(game.moves().subList(0, game.plyOf(index)));
                assertThat(position.outcome()).isNull();
                assertThat(label.best()).isEqualTo(game.moves().get(game.plyOf(index)));
                assertThat(label.moves())
                        .allMatch(scored -> position.isFree(scored.move()))
                        .isSortedAccordingTo(
                                Comparator.comparingInt(ScoredMove::value).reversed());
                if (index == game.labels().size() - 1 && label.isProven() && game.result() != null) {
                    assertThat(game.result() == Result.wonBy(position.toMove())).isEqualTo(label.value() > 0);
                }
            }
        }
        assertThat(games).map(PlayedGame::result).contains(Result.BLACK).containsNull();
        assertThat(games)
                .flatMap(PlayedGame::labels)
                .anyMatch(label -> label.moves().size() > 2);
    }

    @Test
    void openingsCoverTheRulesTheLargeBoardsTheEdgesAndAllTwentySix() {
        Openings openings = new Openings(new Labeller(Network::of), RuleShares.USUAL, new Random(1));

        List<PlayedLine> lines = Stream.generate(openings::next).limit(500).toList();

        assertThat(lines).map(line -> line.position().rule()).contains(Rule.values());
        assertThat(lines).map(line -> line.position().size()).containsOnly(15, 19, 20);
        assertThat(lines).anyMatch(line -> line.moves().get(0).row() == 0);
        assertThat(lines)
                .filteredOn(line -> line.length() >= 5)
                .map(line -> Opening.of(Position.empty(Rule.RENJU, 15), List.<Move>copyOf(line.moves())))
                .contains(Opening.values());
    }
}
