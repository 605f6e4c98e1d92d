package fivefold.prover.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.RunningKey;
import fivefold.prover.atlas.GrowthPlan.Goal;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasMove;
import fivefold.study.atlas.AtlasPosition;
import fivefold.study.atlas.AtlasProofs;
import fivefold.study.atlas.AtlasVerdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Graphs with made-up values, as they are stored and looked up. */
class AtlasGraphTest {
    private final MemoryAtlas storage = new MemoryAtlas();
    private final Atlas atlas = new Atlas(storage);
    private final AtlasGraph graph = new AtlasGraph(storage, Opening.board());

    /** Each node the way up that the test last came to it. */
    private final Map<AtlasNode, Position> positions = new HashMap<>();

    @Test
    void aPositionThatTwoOpeningsShareHasOneValue() {
        AtlasNode fromSuisei = add(opening(Opening.SUISEI), "h9", 9400);
        AtlasNode fromYusei = add(opening(Opening.YUSEI), "g9", 2800);
        add(fromYusei, "i7", 3100);
        save();

        assertThat(fromYusei).isSameAs(fromSuisei);
        assertThat(at("h8 i9 f6 h9").verdict()).isEqualTo(new AtlasVerdict(3100, 1));
        assertThat(at("h8 h9 j6").verdict().value()).isEqualTo(3100);
        assertThat(at("h8 i9 f6 h9").moves()).map(AtlasMove::move).containsExactly(point("g7"));
    }

    @Test
    void eachSideTakesItsBestMoveAndASecondRunFindsTheSame() {
        AtlasNode sosei = opening(Opening.SOSEI);
        AtlasNode fourth = add(sosei, "i9", 5000);
        add(sosei, "g8", 6000);
        add(fourth, "g9", 4000);
        add(fourth, "j9", 5500);
        save();

        assertThat(at("h8 h9 j10").verdict().value()).isEqualTo(5500);
        assertThat(new AtlasGraph(storage, Opening.board()).nodes().stream().map(AtlasNode::entry))
                .containsExactlyElementsOf(
                        graph.nodes().stream().map(AtlasNode::entry).toList());
        assertThat(atlas.at(position("h8 h9 j10 a1"))).isNull();
    }

    @ParameterizedTest
    @EnumSource
    void aProofReplacesTheMovesBelowItAndComesBackAnyWayUp(Symmetry view) {
        AtlasNode fourth = add(opening(Opening.SOSEI), "a2", 9000);
        AtlasNode fifth = add(fourth, "i9", 9900);
        add(fifth, "g7", 9900);
        save();
        List<Point> line = Notation.parsePoints("k11 g7");
        graph.addProof(fifth, position("h8 h9 j10 a2 i9"), Node.EMPTY_ROOT.withChildren(Node.chain(line)));
        save();

        AtlasPosition turned = atlas.at(position("h8 h9 j10 a2").transformed(view));
        Node tree = AtlasProofs.in(atlas).of(turned);
        assertThat(turned.verdict().isProven()).isTrue();
        assertThat(tree.movesAlong(tree.endOfLine(NodePath.ROOT)))
                .isEqualTo(view.apply(Notation.parsePoints("i9 k11 g7"), 15));
        assertThat(atlas.at(position("h8 h9 j10 a2 i9 g7"))).isNull();
        assertThat(at("h8 h9 j10").verdict().isProven())
                .as("White's other moves are not proven lost")
                .isFalse();
    }

    @Test
    void lostMovesSayNothingOfThoseThatAreNotListed() {
        AtlasNode fifth = add(add(opening(Opening.SOSEI), "i9", 5000), "g9", 5000);
        add(fifth, "a1", AtlasVerdict.WHOLE - 1);
        save();

        assertThat(fifth.verdict().value()).isEqualTo(5000);
        assertThat(fifth.needsAnotherMove()).isTrue();
        fifth.complete = true;
        save();
        assertThat(fifth.isLostFor(Side.WHITE)).isTrue();
        assertThat(fifth.verdict().isProven()).isFalse();
    }

    @Test
    void aLongerSearchReplacesTheLineOfAShorterOneAndKeepsAsMuchOfItsOwnAsItLookedAt() {
        AtlasNode fifth = add(add(opening(Opening.SOSEI), "i9", 5000), "g9", 5000);
        search(fifth, "j9 k9", 5000, 240);
        search(fifth, "g7 f6 i7 h7 j8 k8", 2000, 960);

        assertThat(at("h8 h9 j10 i9 g9").verdict()).isEqualTo(new AtlasVerdict(2000, 960));
        assertThat(atlas.bestLine(at("h8 h9 j10 i9 g9"))).isEqualTo(Notation.parsePoints("g7 f6 i7 h7"));
        assertThat(at("h8 h9 j10 i9 g9 g7 f6").verdict()).isEqualTo(new AtlasVerdict(2000, 240));
        assertThat(atlas.at(position("h8 h9 j10 i9 g9 j9"))).isNull();
        assertThat(at("h8 h9 j10 i9").verdict().value()).isEqualTo(2000);
    }

    @Test
    void whereTwoLinesMeetTheLongerSearchValuesBoth() {
        AtlasNode sosei = opening(Opening.SOSEI);
        AtlasNode one = add(add(sosei, "i9", 5000), "g9", 5000);
        AtlasNode other = add(add(sosei, "g7", 5000), "g9", 5000);
        search(one, "g7 f6", 5000, 240);
        search(other, "i9 i7", 6500, 3840);
        assertThat(at("h8 h9 j10 i9 g9").verdict()).isEqualTo(new AtlasVerdict(6500, 240));

        search(one, "j9 k9", 8000, 960);
        assertThat(at("h8 h9 j10 i9 g9").moves()).map(AtlasMove::move).containsExactly(point("g7"), point("j9"));
        assertThat(atlas.bestLine(at("h8 h9 j10 i9 g9"))).isEqualTo(Notation.parsePoints("g7 i7"));
        assertThat(at("h8 h9 j10 i9 g9").verdict()).isEqualTo(new AtlasVerdict(6500, 960));
    }

    @Test
    void aFifthMoveIsSearchedFourTimesAsLongAsBeforeOnceTheOthersHaveCaughtUp() {
        AtlasNode fourth = add(opening(Opening.SOSEI), "i9", 5000);
        AtlasNode searched = add(fourth, "g9", 5000);
        AtlasNode fresh = add(fourth, "j9", 5000);
        fourth.complete = true;
        search(searched, "g7", 5000, 240);
        GrowthPlan plan = new GrowthPlan(OpeningSet.renju(List.of(Opening.SOSEI)), Goal.VERDICTS, 60_000, 1);

        assertThat(new GrowthQueue(graph, plan).nextRound())
                .extracting(GrowthStep::key, GrowthStep::nodes)
                .containsExactly(tuple(fresh.key, 240_000L), tuple(searched.key, 960_000L));
    }

    @Test
    void theFifthMovesOnTheBorderOfAWinAreSearchedFirstAndTheClearOnesLast() {
        AtlasNode fourth = add(opening(Opening.SOSEI), "i9", 5000);
        AtlasNode even = add(fourth, "g9", 5000);
        AtlasNode clear = add(fourth, "j9", 600);
        AtlasNode border = add(fourth, "g7", 3100);
        fourth.complete = true;
        graph.backUp();
        GrowthPlan plan = new GrowthPlan(OpeningSet.renju(List.of(Opening.SOSEI)), Goal.VERDICTS, 50, 1);

        assertThat(new GrowthQueue(graph, plan).nextRound())
                .map(GrowthStep::key)
                .containsExactly(border.key, even.key, clear.key);
    }

    @Test
    void anEvenOfferCountsAsMuchBehindWinningOnesAsAmongEvenOnes() {
        AtlasNode sosei = opening(Opening.SOSEI);
        add(add(sosei, "i9", 1000), "g9", 1000);
        AtlasNode amongEven = add(add(sosei, "g8", 5000), "g9", 5000);
        AtlasNode weak = add(sosei, "h5", 9900);
        AtlasNode winning = add(weak, "i9", 9900);
        AtlasNode behindWinning = add(weak, "g9", 5000);
        graph.backUp();

        Map<AtlasNode, Double> weights =
                FifthMove.allOf(List.of(sosei), OpeningSet.renju(List.of(Opening.SOSEI))).stream()
                        .collect(Collectors.toMap(FifthMove::node, FifthMove::weight));

        assertThat(weights.get(behindWinning)).isEqualTo(weights.get(amongEven)).isGreaterThan(weights.get(winning));
    }

    @Test
    void theClearestFourthMoveIsRefutedFirstUntilItHasFailed() {
        AtlasNode sosei = opening(Opening.SOSEI);
        AtlasNode likely = add(sosei, "e5", 9000);
        AtlasNode clear = add(sosei, "a2", 9900);
        AtlasNode even = add(sosei, "i9", 5000);
        List.of(likely, clear, even).forEach(fourth -> fourth.complete = true);
        graph.backUp();
        GrowthQueue queue = new GrowthQueue(
                graph, new GrowthPlan(OpeningSet.renju(List.of(Opening.SOSEI)), Goal.REFUTATIONS, 50, 3));

        assertThat(queue.nextRound()).map(GrowthStep::key).containsExactly(clear.key, likely.key);
        clear.proofTries++;
        assertThat(queue.nextRound()).map(GrowthStep::key).containsExactly(likely.key, clear.key);
    }

    @Test
    void aWinByAMoveThatWasNotListedLeavesTheLastOneToStandForTheRest() {
        AtlasNode fourth = add(opening(Opening.SOSEI), "a2", 9000);
        AtlasNode last = add(fourth, "g9", 9000);
        List<Point> line = Notation.parsePoints("i9 k11 g7");
        graph.addWin(fourth, position("h8 h9 j10 a2"), Node.EMPTY_ROOT.withChildren(Node.chain(line)));
        save();

        assertThat(at("h8 h9 j10 a2").verdict().isProven()).isTrue();
        assertThat(atlas.bestLine(at("h8 h9 j10 a2"))).isEqualTo(line);
        assertThat(fourth.standsForUnlisted(last)).isTrue();
    }

    @Test
    void aRefutedFourthMoveGetsASecondOfferThatIsNotSymmetricToTheFirst() {
        AtlasNode fourth = add(opening(Opening.UGETSU), "i9", 9000);
        AtlasNode first = add(fourth, "g8", 9900);
        add(fourth, "j8", 9900);
        AtlasNode second = add(fourth, "g9", 8000);
        fourth.complete = true;
        prove(first, "a1 b1");

        assertThat(refutations(Opening.UGETSU)).map(GrowthStep::key).contains(second.key);
        prove(second, "a1 b1");
        assertThat(refutations(Opening.UGETSU)).noneMatch(GrowthStep.Prove.class::isInstance);
    }

    @Test
    void anOpeningIsProvenOnlyByJoiningAndThenKeepsItsMovesAndHasAllTheirProofs() {
        AtlasNode kagetsu = opening(Opening.KAGETSU);
        prove(add(add(kagetsu, "a2", 9000), "g7", 9000), "f6 j10");
        AtlasNode harder = add(add(kagetsu, "g7", 9000), "i8", 9000);
        graph.backUp();
        assertThat(refutations(Opening.KAGETSU)).noneMatch(GrowthStep.Join.class::isInstance);

        prove(harder, "g8 i7 i6 j8");
        assertThat(refutations(Opening.KAGETSU)).first().isInstanceOf(GrowthStep.Join.class);
        assertThat(kagetsu.verdict().isProven()).isFalse();

        Node pass = Node.EMPTY_ROOT.withChildren(Node.chain(List.of(Move.PASS, point("g7"))));
        graph.addRestOfProof(kagetsu, positions.get(kagetsu), pass);
        save();
        new AtlasGraph(storage, Opening.board()).save();
        Node whole = AtlasProofs.in(atlas).of(at("h8 g8 g9"));
        assertThat(whole.children()).map(Node::move).containsExactly(point("i7"), point("n1"), Move.PASS);
        assertThat(whole.children()).map(Node::movesBelow).containsExactly(5L, 3L, 1L);
        assertThat(at("h8 h9 i9").moves()).hasSize(2);
    }

    @Test
    void ofProvenMovesTheWinnerTakesTheSmallestProofAndTheLoserTheLargest() {
        AtlasNode kagetsu = opening(Opening.KAGETSU);
        AtlasNode weak = add(kagetsu, "a2", 9000);
        prove(add(weak, "i8", 9000), "g8 i7 i6 j8 a1 b1");
        prove(add(weak, "g7", 9000), "f6 j10");
        prove(add(add(kagetsu, "g7", 9000), "i8", 9000), "g8 i7 i6 j8");
        save();

        assertThat(at("h8 h9 i9 a2").moves()).map(AtlasMove::move).containsExactly(point("g7"), point("i8"));
        assertThat(at("h8 h9 i9").moves()).map(AtlasMove::move).containsExactly(point("g7"), point("a2"));
        assertThat(at("h8 h9 i9 g7").verdict().support()).isEqualTo(5);
    }

    private List<GrowthStep> refutations(Opening opening) {
        graph.backUp();
        OpeningSet set = OpeningSet.renju(List.of(opening));
        return new RefutationQueue(graph, new GrowthPlan(set, Goal.REFUTATIONS, 50, 3)).nextRound(set.in(graph));
    }

    private void search(AtlasNode node, String line, int value, int support) {
        graph.addLine(node, positions.get(node), Notation.parsePoints(line), new AtlasVerdict(value, support), 60);
        save();
    }

    private void prove(AtlasNode lost, String line) {
        graph.addProof(lost, positions.get(lost), Node.EMPTY_ROOT.withChildren(Node.chain(Notation.parsePoints(line))));
    }

    private AtlasNode opening(Opening opening) {
        AtlasNode node = graph.add(opening.moves());
        node.complete = true;
        positions.put(node, Opening.board().play(opening.moves()));
        return node;
    }

    private AtlasNode add(AtlasNode node, String move, int value) {
        Position position = positions.get(node);
        AtlasNode child = graph.addMove(node, RunningKey.of(position), point(move), new AtlasVerdict(value, 0));
        positions.put(child, position.play(point(move)));
        return child;
    }

    private void save() {
        graph.backUp();
        graph.save();
    }

    private AtlasPosition at(String moves) {
        return atlas.at(position(moves));
    }

    private static Position position(String moves) {
        return Opening.board().play(Notation.parseMoves(moves));
    }

    private static Point point(String name) {
        return Notation.parsePoint(name);
    }
}
