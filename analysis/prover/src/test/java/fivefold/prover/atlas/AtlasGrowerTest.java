package fivefold.prover.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class AtlasGrowerTest {
    private static final Position SUISEI = Opening.board().play(Opening.SUISEI.moves());

    private final MemoryAtlas storage = new MemoryAtlas();
    private final Atlas atlas = new Atlas(storage);

    @Test
    void shortRunsAddUpToEveryFourthMoveWithTwelveFifthMovesAndThenGoDeeper() {
        GrowthPlan plan = new GrowthPlan(List.of(Opening.SUISEI), 50, 2);
        AtlasCensus census;
        do {
            AtomicInteger polls = new AtomicInteger();
            census = AtlasGrower.grow(storage, plan, sofar -> {}, () -> polls.incrementAndGet() > 100);
        } while (census.positions() <= 4 + census.fourthMoves() + census.fifthMoves());

        // The diagonal has 12 free points, and the other 210 are pairs of mirror images.
        assertThat(atlas.at(SUISEI).moves()).hasSize(12 + 105).allSatisfy(fourth -> {
            AtlasPosition after = atlas.at(SUISEI.play(fourth.move()));
            OpeningAdvice twelve = OpeningAdvice.of(atlas, after, new OpeningTerms(OpeningRule.YAMAGUCHI, 12));
            assertThat(twelve.recommended()).hasSize(12);
            assertThat(after.verdict().value())
                    .isEqualTo(after.moves().get(0).verdict().value());
        });
    }

    @Test
    void aRunThatIsStoppedAtOnceStoresNoVerdict() {
        AtlasGrower.grow(storage, new GrowthPlan(List.of(Opening.SUISEI), 50, 1), sofar -> {}, () -> true);

        assertThat(storage.readAll()).isEmpty();
    }
}
