package fivefold.prover.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.play.OpeningRule;
import fivefold.prover.atlas.GrowthPlan.Goal;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasMove;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasSwap2Opening;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningTerms;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class AtlasGrowerTest {
    private static final Position SUISEI = Opening.board().play(Opening.SUISEI.moves());

    private final MemoryAtlas storage = new MemoryAtlas();
    private final Atlas atlas = new Atlas(storage);

    @Test
    void shortRunsAddUpToEveryFourthMoveWithTwelveFifthMovesAndThenGoDeeper() {
        GrowthPlan plan = new GrowthPlan(OpeningSet.renju(List.of(Opening.SUISEI)), Goal.VERDICTS, 50, 2);
        growUntil(
                plan,
                census -> census.positions() > 4 + census.fourthMoves() + census.fifthMoves()
                        && atlas.at(SUISEI).moves().stream().allMatch(fourth -> offersAfter(fourth) == 12));

        // The diagonal has 12 free points, and the other 210 are pairs of mirror images.
        assertThat(atlas.at(SUISEI).moves()).hasSize(12 + 105).allSatisfy(fourth -> {
            AtlasPosition after = atlas.at(SUISEI.play(fourth.move()));
            assertThat(after.verdict().value())
                    .isEqualTo(after.moves().get(0).verdict().value());
        });
    }

    @Test
    void swap2OpeningsAreFoundAndGrownBesideRenjusWithoutTouchingThem() {
        growUntil(
                new GrowthPlan(OpeningSet.renju(List.of(Opening.SUISEI)), Goal.VERDICTS, 50, 2),
                census -> census.openings() > 0);
        Map<Long, AtlasEntry> renju = storage.readAll();

        growUntil(
                new GrowthPlan(OpeningSet.swap2(2), Goal.VERDICTS, 500, 2),
                census -> census.fifthMoves() > 0
                        && !AtlasSwap2Opening.allIn(atlas).isEmpty());

        assertThat(storage.readAll()).containsAllEntriesOf(renju);
        assertThat(AtlasSwap2Opening.allIn(atlas))
                .allSatisfy(opening ->
                        assertThat(atlas.at(opening.position()).moves()).hasSizeGreaterThan(100));
    }

    /** Sixteen short searches below this position left it even. */
    @Test
    void aQuietWinIsFoundByTheFirstLongSearches() {
        List<Point> stones = Notation.parsePoints("h8 i9 j10 g7 k11");
        Position fifth = Opening.board().play(stones);
        AtlasGraph graph = new AtlasGraph(storage, Opening.board());
        graph.add(stones);
        graph.backUp();
        graph.save();
        GrowthPlan plan =
                new GrowthPlan(OpeningSet.renju(List.of(Opening.CHOSEI)), Goal.VERDICTS, GrowthPlan.USUAL_NODES, 1);

        AtlasGrower.grow(storage, plan, sofar -> {}, () -> {
            AtlasVerdict saved = atlas.at(fifth).verdict();
            return saved.winner() != null || saved.support() > 1_000;
        });

        assertThat(atlas.at(fifth).verdict().winner()).isEqualTo(Side.WHITE);
    }

    @Test
    void aRunThatIsStoppedAtOnceStoresNoVerdict() {
        AtlasGrower.grow(
                storage,
                new GrowthPlan(OpeningSet.renju(List.of(Opening.SUISEI)), Goal.VERDICTS, 50, 1),
                sofar -> {},
                () -> true);

        assertThat(storage.readAll()).isEmpty();
    }

    private int offersAfter(AtlasMove fourth) {
        return OpeningAdvice.at(atlas, SUISEI.play(fourth.move()), new OpeningTerms(OpeningRule.YAMAGUCHI, 12))
                .recommended()
                .size();
    }

    /** In short runs, each of which goes on from what the last has stored. */
    private void growUntil(GrowthPlan plan, Predicate<AtlasCensus> enough) {
        AtlasCensus census;
        do {
            assertThat(Thread.interrupted()).as("out of time").isFalse();
            AtomicInteger polls = new AtomicInteger();
            census = AtlasGrower.grow(storage, plan, sofar -> {}, () -> polls.incrementAndGet() > 100);
        } while (!enough.test(census));
    }
}
