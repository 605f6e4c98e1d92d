package fivefold.prover.search;

import static fivefold.prover.Proofs.QUIET_WIN;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Score;
import fivefold.prover.CountingStorage;
import fivefold.prover.Endings;
import fivefold.prover.Proofs;
import fivefold.prover.search.Conclusion.Status;
import fivefold.study.proof.ProofStorage;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProverTest {
    private static final Set<Side> BOTH = Set.of(Side.values());

    @ParameterizedTest
    @EnumSource(Rule.class)
    void smallEndingsGetTheVerdictsOfExhaustiveSearch(Rule rule) {
        Random random = new Random(3);
        Map<Status, Integer> wanted = new EnumMap<>(Map.of(
                Status.WIN,
                10 * Endings.ROUNDS,
                Status.LOSS,
                4 * Endings.ROUNDS,
                Status.EXHAUSTED,
                6 * Endings.ROUNDS));
        while (wanted.values().stream().anyMatch(count -> count > 0)) {
            Position position = Endings.random(rule, 9, random);
            Status expected = Endings.wins(position, position.toMove())
                    ? Status.WIN
                    : Endings.wins(position, position.toMove().opponent()) ? Status.LOSS : Status.EXHAUSTED;
            if (wanted.merge(expected, -1, Integer::sum) >= 0) {
                assertThat(Proofs.prove(position).status()).as("%s", position).isEqualTo(expected);
            }
        }
    }

    @Test
    void aWinThroughQuietMovesIsProvenAndItsMainLineEndsInFive() {
        Node proof = Proofs.quietProof();

        assertThat(new Solver()
                        .solve(QUIET_WIN, Attack.VCT, 1_000_000, () -> false)
                        .status())
                .isEqualTo(Solution.Status.NONE);
        assertThat(proof.childCount()).isOne();
        assertThat(QUIET_WIN
                        .play(proof.movesAlong(proof.endOfLine(NodePath.ROOT)))
                        .outcome()
                        .result())
                .isEqualTo(Result.BLACK);
        assertThat(proof.child(0).childCount())
                .as("far-off defences are folded")
                .isBetween(1, 60);
    }

    @Test
    void distancesShrinkAlongEveryLine() {
        for (Node node : Proofs.quietProof().child(0).preorder()) {
            for (Node child : node.children()) {
                assertThat(plies(child)).isPositive().isLessThan(plies(node));
                assertThat(child.notes().signpost().rating().verdict())
                        .isNotEqualTo(node.notes().signpost().rating().verdict());
            }
        }
    }

    @Test
    void theSideToMoveMayBeTheLoser() {
        Conclusion found =
                Proofs.prove(QUIET_WIN.play(Proofs.quietProof().child(0).move()));

        assertThat(found.status()).isEqualTo(Status.LOSS);
        assertThat(found.winRate()).isZero();
        assertThat(found.move()).isNotNull();
    }

    @Test
    void whiteWinsByABanAndAFiveIsAProof() {
        Conclusion ban = Proofs.prove(Proofs.stones(Rule.RENJU, "black=f8g8h9h10c3 white=d4e5f6 turn=white"));
        Conclusion five = Proofs.prove(Proofs.after(Rule.STANDARD, "h8a1h9a2h10a3h11a4"));

        assertThat(ban.status()).isEqualTo(Status.WIN);
        assertThat(ban.move()).isEqualTo(Notation.parsePoint("g7"));
        assertThat(five.status()).isEqualTo(Status.WIN);
        assertThat(five.plies()).isOne();
    }

    @Test
    void anEvenOpeningStaysUnknownWhenItsNodesAreSpent() {
        Conclusion found = new Prover(Proofs.after(Rule.RENJU, "h8i9f6"), BOTH, Proofs.means(ProofStorage.NONE))
                .run(100_000, Prover.Listener.NONE, () -> false);

        assertThat(found.status()).isEqualTo(Status.UNKNOWN);
        assertThat(found.proofMoves()).isZero();
        assertThat(found.winRate()).isStrictlyBetween(0.0, 1.0);
    }

    /** No run is long enough alone, and none keeps more than three nodes in memory when it saves. */
    @Test
    void manyShortRunsAddUpToAProof() {
        CountingStorage storage = new CountingStorage();
        Conclusion found;
        int runs = 0;
        do {
            Prover prover = new Prover(QUIET_WIN, BOTH, Proofs.means(storage), 3);
            found = prover.run(Prover.Listener.NONE, Proofs.stopAfter(10 << runs++));
        } while (found.status() == Status.UNKNOWN);
        long written = storage.written();

        assertThat(runs).isGreaterThan(1);
        assertThat(found.status()).isEqualTo(Status.WIN);
        assertThat(new Prover(QUIET_WIN, BOTH, Proofs.means(storage))
                        .run(Prover.Listener.NONE, () -> false)
                        .proof())
                .isEqualTo(found.proof());
        assertThat(storage.written()).as("nothing is searched again").isEqualTo(written);
    }

    @Test
    void aMoveThatTheUserGivesIsTheOneProven() {
        Position position = Proofs.after(Rule.FREESTYLE, "h8a1h9a15j8o1");
        Point slow = Notation.parsePoint("g6");
        Prover prover = new Prover(position, Set.of(Side.BLACK), Proofs.means(ProofStorage.NONE));
        prover.steer(List.of(slow));

        assertThat(prover.run(Prover.Listener.NONE, () -> false).move()).isEqualTo(slow);
        assertThat(Proofs.prove(position).move()).isNotEqualTo(slow);
    }

    @Test
    void aSurveyShowsFoldedDefencesAsRefuted() {
        Conclusion found = Proofs.prove(Proofs.stones(Rule.RENJU, "black=g8h8i8h9h10 white=a1a15o1m14 turn=white"));

        assertThat(found.survey().moves()).hasSize(217).containsKey(Move.PASS);
        assertThat(found.survey().moves().values()).allMatch(tried -> tried.state() == Survey.State.WON);
    }

    @Test
    void anEngineThatClaimsFalseWinsIsNotBelieved() {
        AtomicInteger asked = new AtomicInteger();
        Prover.Means means = new Prover.Means(ProofStorage.NONE, new BoastingEngine(asked), 1);

        Conclusion found = new Prover(Proofs.after(Rule.RENJU, "h8i9f6"), BOTH, means)
                .run(Prover.Listener.NONE, () -> asked.get() >= 2);

        assertThat(found.status()).isEqualTo(Status.UNKNOWN);
    }

    /** A graph whose every node says that it is won, as a damaged file might. */
    @Test
    void aGraphThatIsWrongIsCaughtAndMended() {
        CountingStorage storage = new CountingStorage();
        ProofGraph graph = new ProofGraph(storage, 100);
        GraphPlace top = GraphPlace.of(QUIET_WIN, Side.BLACK);
        Point corner = Notation.parsePoint("a1");
        graph.findOrAdd(top, 100, 0.5).edges.add(new Edge(top.canonical(corner), 0, 1));
        graph.findOrAdd(top.after(corner), 0, 1);
        graph.save();

        Conclusion found =
                new Prover(QUIET_WIN, BOTH, Proofs.means(storage)).run(Prover.Listener.NONE, Proofs.stopAfter(100_000));

        assertThat(found.status()).isEqualTo(Status.WIN);
        assertThat(found.move()).isNotEqualTo(corner);
    }

    private static int plies(Node node) {
        return 1 + Score.WIN - Math.abs(node.notes().signpost().rating().score());
    }

    private record BoastingEngine(AtomicInteger asked) implements Engine, EngineSession {
        @Override
        public String id() {
            return "boasting";
        }

        @Override
        public String name() {
            return id();
        }

        @Override
        public EngineSession open() {
            return this;
        }

        @Override
        public Analysis analyze(Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
            asked.incrementAndGet();
            Candidate win = new Candidate(position.freePoints().subList(0, 1), new Score.Proven(5), 9);
            return new Analysis(position, new Evaluation(id(), 9, 1, Duration.ZERO, List.of(win)));
        }

        @Override
        public void close() {}
    }
}
