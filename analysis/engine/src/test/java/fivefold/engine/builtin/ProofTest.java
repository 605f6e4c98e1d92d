package fivefold.engine.builtin;

import static fivefold.engine.builtin.RandomPositions.allowed;
import static fivefold.engine.builtin.Searches.search;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.SharedPositions.Problem;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        try (EngineSession session = new Session(1)) {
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

    private static final class BruteForce {
        private record Question(Position position, int plies) {}

        private final Map<Question, Boolean> answers = new HashMap<>();

        /** The distance to the five with best play, as {@link Score.Proven} counts it, or 0 for a draw. */
        int pliesAfter(Position position, Point move) {
            Position next = position.play(move);
            for (int plies = 1; plies <= position.freePoints().size(); plies++) {
                int signed = plies % 2 == 1 ? plies : -plies;
                if (confirms(next, new Score.Proven(signed))) {
                    return signed;
                }
            }
            return 0;
        }

        boolean confirms(Position afterMove, Score.Proven proof) {
            return endsInFive(afterMove, Math.abs(proof.plies()) - 1);
        }

        /** Whether the side that would make the last of these plies can force a five by then. */
        private boolean endsInFive(Position position, int plies) {
            boolean attacking = plies % 2 == 1;
            Outcome outcome = position.outcome();
            if (outcome != null || plies == 0) {
                return outcome != null && !attacking && outcome.result() != Result.DRAW;
            }
            Question question = new Question(position, plies);
            Boolean answer = answers.get(question);
            if (answer == null) {
                List<Point> moves = allowed(position);
                answer = attacking
                        ? (plies > 1 && endsInFive(position, plies - 2))
                                || moves.stream().anyMatch(move -> endsInFive(position.play(move), plies - 1))
                        : !moves.isEmpty()
                                && moves.stream().allMatch(move -> endsInFive(position.play(move), plies - 1));
                answers.put(question, answer);
            }
            return answer;
        }
    }
}
