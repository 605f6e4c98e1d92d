package fivefold.coach.expansion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class ExpanderTest {
    private static final Position ZUISEI = Opening.board().play(Opening.ZUISEI.moves());
    private static final ExpansionPlan PLAN = new ExpansionPlan(List.of(3, 2), 4, 2_000, null, 1);

    @Test
    void ranksDistinctMovesAndBacksTheirScoresUp() {
        Node root = expand(Node.EMPTY_ROOT, () -> false);
        assertThat(root.children())
                .hasSizeGreaterThanOrEqualTo(3)
                .map(child -> ZUISEI.play(child.move()).key())
                .doesNotHaveDuplicates();
        assertThat(root.endOfLine(NodePath.ROOT).depth()).isGreaterThanOrEqualTo(4);
        for (Node node : root.preorder()) {
            Evaluation here = node.notes().analysis();
            for (int index = 0; here != null && index < node.childCount(); index++) {
                Candidate line = here.lines().get(index);
                Evaluation below = node.child(index).notes().analysis();
                assertThat(line.move()).isEqualTo(node.child(index).move());
                assertThat(line.score()).isLessThanOrEqualTo(here.best().score());
                if (below != null) {
                    assertThat(line.score().winRate())
                            .isCloseTo(1 - below.best().score().winRate(), within(0.002));
                }
            }
        }
    }

    @Test
    void theUsersOwnMoveIsScoredAndCarriedOnButNotJudged() {
        Point corner = Notation.parsePoint("a1");
        Node root = expand(Node.EMPTY_ROOT.withChildren(Node.chain(List.of(corner))), () -> false);
        Node own = root.child(root.indexOf(corner));
        assertThat(own.childCount()).isPositive();
        assertThat(own.notes().glyph()).isNull();
        assertThat(root.notes().analysis().lines()).map(Candidate::move).contains(corner);
    }

    @Test
    void aStopKeepsWhatIsDone() {
        AtomicInteger steps = new AtomicInteger();
        Node root = Expander.expand(
                        new BuiltInEngine(),
                        ZUISEI,
                        Node.EMPTY_ROOT,
                        PLAN,
                        done -> steps.incrementAndGet(),
                        () -> steps.get() >= 4)
                .root();
        assertThat(root.notes().analysis()).isNotNull();
        assertThat(root.movesBelow())
                .isBetween(4L, expand(Node.EMPTY_ROOT, () -> false).movesBelow() - 1);
    }

    @Test
    void aLossBelowTheOnlyMoveTriedProvesNothingAbove() {
        Candidate hopeful = new Candidate(Notation.parsePoints("a1"), new Score.Estimate(5, 0.5), 3);
        Candidate winning = new Candidate(Notation.parsePoints("b1"), new Score.Proven(9), 3);
        ExpansionNode move = ExpansionNode.root(ZUISEI, Node.EMPTY_ROOT)
                .add(new Candidate(Notation.parsePoints("g7"), hopeful.score(), 3), 0);
        move.searched(new Evaluation("", 3, 1, Duration.ZERO, List.of(hopeful)));
        ExpansionNode reply = move.add(hopeful, 0);
        reply.searched(new Evaluation("", 3, 1, Duration.ZERO, List.of(winning)));
        reply.add(winning, 0);

        assertThat(reply.backedUp().score()).isEqualTo(new Score.Proven(-10));
        assertThat(move.isRefuted()).isTrue();
        assertThat(move.backedUp().score()).isInstanceOf(Score.Estimate.class);
    }

    private static Node expand(Node own, BooleanSupplier stop) {
        return Expander.expand(new BuiltInEngine(), ZUISEI, own, PLAN, done -> {}, stop)
                .root();
    }
}
