package fivefold.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.RandomPositions;
import fivefold.engine.solver.Solution.Status;
import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random positions under every rule: each win is replayed, and each "none" is held against a search by definition. */
class SolverSoundnessTest {
    private static final int ROUNDS = Integer.getInteger("fivefold.rounds", 120);

    private final Solver solver = new Solver();
    private final Map<Position, Boolean> byFours = new HashMap<>();
    private final Map<Position, Boolean> byThreats = new HashMap<>();

    @Test
    void everyWinHoldsAgainstEveryDefence() {
        Random random = new Random(1);
        int byThreatsOnly = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Position position = calm(random, Rule.values()[round % 4], 9, 8 + random.nextInt(16));
            Proof proof = solver.solve(position, Attack.VCT, 3_000, () -> false).proof();
            if (proof != null && proof.size() < 100) {
                assertThat(ProofChecker.accepts(position, Attack.VCT, proof))
                        .as("%s", position)
                        .isTrue();
                assertThat(position.play(proof.line()).outcome().result()).isEqualTo(Result.wonBy(position.toMove()));
                byThreatsOnly += ProofChecker.accepts(position, Attack.VCF, proof) ? 0 : 1;
            }
        }
        assertThat(byThreatsOnly).isGreaterThan(ROUNDS / 12);
    }

    @Test
    void winAndNoneAgreeWithTheDefinitions() {
        Random random = new Random(2);
        Map<Status, Integer> seen = new EnumMap<>(Status.class);
        for (int round = 0; round < ROUNDS; round++) {
            Position position = calm(random, Rule.values()[round % 4], 7, 40);
            assertThat(solver.solve(position, Attack.VCF, Long.MAX_VALUE, () -> false)
                            .status())
                    .as("VCF in %s", position)
                    .isEqualTo(winsByFours(position) ? Status.WIN : Status.NONE);
            Status status = solver.solve(position, Attack.VCT, Long.MAX_VALUE, () -> false)
                    .status();
            assertThat(status).as("VCT in %s", position).isEqualTo(winsByThreats(position) ? Status.WIN : Status.NONE);
            seen.merge(status, 1, Integer::sum);
        }
        assertThat(seen).containsOnlyKeys(Status.WIN, Status.NONE);
    }

    /** A position that no single move wins. */
    private static Position calm(Random random, Rule rule, int size, int stones) {
        return Stream.generate(() -> RandomPositions.cluster(random, rule, size, size, stones))
                .filter(position -> Arrays.stream(Side.values())
                        .allMatch(side -> ProofChecker.fives(position, side).isEmpty()))
                .findFirst()
                .orElseThrow();
    }

    private boolean winsByFours(Position position) {
        return wins(
                position,
                byFours,
                after -> !ProofChecker.fives(after, position.toMove()).isEmpty(),
                this::winsByFours);
    }

    private boolean winsByThreats(Position position) {
        return wins(position, byThreats, after -> winsByFours(after.play(Move.PASS)), this::winsByThreats);
    }

    private static boolean wins(
            Position position,
            Map<Position, Boolean> known,
            Predicate<Position> forcing,
            Predicate<Position> stillWins) {
        if (position.outcome() != null) {
            return position.outcome().result() == Result.wonBy(position.toMove());
        }
        if (!known.containsKey(position)) {
            boolean won = !ProofChecker.fives(position, position.toMove()).isEmpty()
                    || RandomPositions.allowed(position).stream()
                            .map(position::play)
                            .anyMatch(after -> after.outcome() == null
                                    && forcing.test(after)
                                    && after.freePoints().stream()
                                            .map(after::play)
                                            .allMatch(stillWins));
            known.put(position, won);
        }
        return known.get(position);
    }
}
