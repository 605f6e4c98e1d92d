package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.study.text.PositionText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelectionTest {
    private final List<Chapter> games = Stream.of("a1", "b2", "c3")
            .map(move -> PositionText.parse(move, Rule.RENJU, 15))
            .toList();
    private final Selection all = new Selection("2024.05 cup.rif.gz", new Study(games, Extras.NONE), true);

    @Test
    void someOfTheGamesAreACopyNamedAfterThem() {
        assertThat(all.only(List.of(1))).isEqualTo(new Selection("2024.05 cup, game 2", Study.of(games.get(1)), false));
        assertThat(all.only(List.of(2, 0)).name()).isEqualTo("2024.05 cup, 2 games");
    }

    @Test
    void allOfThemAreTheFileInItsOwnOrder() {
        assertThat(all.only(List.of(2, 1, 0))).isEqualTo(all);
    }
}
