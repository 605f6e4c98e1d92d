package fivefold.engine.builtin;

import static fivefold.engine.builtin.RandomPositions.allowed;
import static fivefold.engine.builtin.Searches.search;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.SharedPositions.Problem;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Holds the engine's proofs against a search of every move that knows nothing but the referee. */
class ProofTest {
    private static final Request ALL_POINTS = Request.UNLIMITED.withLines(Request.ALL_LINES);

    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void endingsAreSolvedExactly(@ForAll Rule rule, @ForAll long seed) {
        Random random = new Random(seed);
        int size = 5 + random.nextInt(4);
        Position position = RandomPositions.cluster(random, rule, size, size, size * size - 7);
        BruteForce truth = new BruteForce();

        List<Candidate> lines = search(position, ALL_POINTS).lines();

        assertThat(lines).extracting(Candidate::move).containsExactlyInAnyOrderElementsOf(allowed(position));
        for (Candidate line : lines) {
            int plies = line.score() instanceof Score.Proven proof ? proof.plies() : 0;
            assertThat(plies).as("%s in %s", line, position).isEqualTo(truth.pliesAfter(position, line.move()));
        }
    }

    /** One session serves all positions, so whatever it remembers must be right for the next rule and size too. */
    @Test
    void proofsFromAShallowSelectiveSearchHold() {
        Random random = new Random(2);
        int longProofs = 0;
        try (EngineSession session = new BuiltInSession(1)) {
            for (int round = 0; round < 25; round++) {
                Position stones = RandomPositions.cluster(random, Rule.FREESTYLE, 7, 7, 32);
                for (Rule rule : Rule.values()) {
                    Position position = stones.withRule(rule);
                    BruteForce truth = new BruteForce();
                    for (Candidate line :
                            search(session, position, ALL_POINTS.withDepth(3)).lines()) {
                        if (line.score() instanceof Score.Proven proof && Math.abs(proof.plies()) <= 6) {
                            assertThat(truth.confirms(position.play(line.move()), proof))
                                    .as("%s in %s", line, position)
                                    .isTrue();
                            longProofs += Math.abs(proof.plies()) > 3 ? 1 : 0;
                        }
                    }
                }
            }
        }
        assertThat(longProofs).isGreaterThan(50);
    }

    @Test
    void provesMostOfTheSharedWins() {
        List<Problem> wins = shared().wins();

        long proven = wins.stream()
                .map(win -> Searches.best(win.position(), Request.UNLIMITED.withNodes(25_000)))
                .filter(line -> line.score() instanceof Score.Proven proof && proof.isWin())
                .count();

        assertThat(proven).isGreaterThanOrEqualTo(wins.size() / 2);
    }

    @Test
    void neverRefutesASharedSavingMove() {
        for (Problem problem : shared().onlyMoves()) {
            Request saving = ALL_POINTS.withOnly(Set.copyOf(problem.answers())).withNodes(10_000);

            assertThat(search(problem.position(), saving).lines())
                    .hasSameSizeAs(problem.answers())
                    .noneMatch(line -> line.score() instanceof Score.Proven proof && !proof.isWin());
        }
    }

    private static SharedPositions shared() {
        SharedPositions shared = SharedPositions.besideCheckout();
        assumeTrue(shared.exist(), "no test positions at " + shared.folder());
        return shared;
    }
}
