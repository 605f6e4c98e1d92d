package fivefold.benchmarks;

import fivefold.database.proofs.ProofFile;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.SharedPositions;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Node;
import fivefold.game.text.Ids;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Prover;
import fivefold.study.proof.ProofStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Proves the deep wins on all cores, each with an empty store, and then damages their proofs. With {@code false}, it
 * looks for wins that there are none of instead. The arguments are {@code deep} or {@code false}, the folder of test
 * positions, the seconds for each, and optionally the rows to try.
 */
public final class ProverBenchmark {
    private static final int DAMAGED_PROOFS = Integer.getInteger("damaged", 200);

    private final SharedPositions tables;
    private final Duration limit;

    private ProverBenchmark(SharedPositions tables, Duration limit) {
        this.tables = tables;
        this.limit = limit;
    }

    public static void main(String[] arguments) throws IOException {
        ProverBenchmark benchmark = new ProverBenchmark(
                new SharedPositions(Path.of(arguments[1])), Duration.ofSeconds(Long.parseLong(arguments[2])));
        if (arguments[0].equals("deep")) {
            benchmark.proveDeepWins(
                    Stream.of(arguments).skip(3).map(Integer::valueOf).toList());
        } else {
            benchmark.seekFalseWins();
        }
    }

    private void proveDeepWins(List<Integer> rows) throws IOException {
        List<SharedPositions.Problem> problems = tables.deepWins();
        List<DamagedProofs.Proof> proofs = new ArrayList<>();
        for (int row = 1; row <= problems.size(); row++) {
            if (rows.isEmpty() || rows.contains(row)) {
                Position position = problems.get(row - 1).position();
                Path store = Files.createTempFile("proofs", ".sqlite");
                store.toFile().deleteOnExit();
                long start = System.nanoTime();
                Conclusion found;
                try (ProofFile file = new ProofFile(store)) {
                    found = prove(position, Set.of(Side.values()), file);
                }
                System.out.printf(
                        "row %d: %s with %s in %.1f s; %d moves, %d plies%n",
                        row,
                        Ids.of(found.status()),
                        found.move(),
                        (System.nanoTime() - start) / 1e9,
                        found.proofMoves(),
                        found.plies());
                Node proof = found.proof();
                if (proof != null && found.status() == Conclusion.Status.WIN) {
                    proofs.add(new DamagedProofs.Proof(position, proof, store));
                }
            }
        }
        System.out.printf("%d proven and verified%n", proofs.size());
        if (!proofs.isEmpty()) {
            DamagedProofs.run(proofs, DAMAGED_PROOFS);
        }
    }

    private void seekFalseWins() {
        List<Position> lost =
                tables.wins().stream().map(SharedPositions.Problem::position).toList();
        System.out.printf(
                "wins for the loser of %d won positions: %d%n",
                lost.size(),
                lost.stream()
                        .filter(position ->
                                prove(position, Set.of(position.toMove().opponent()), ProofStorage.NONE)
                                                .proof()
                                        != null)
                        .count());
        List<Position> even = tables.fifthMoves("even");
        System.out.printf(
                "wins for either side of %d even fifth moves: %d%n",
                even.size(),
                even.stream()
                        .filter(position -> prove(position, Set.of(Side.values()), ProofStorage.NONE)
                                        .proof()
                                != null)
                        .count());
    }

    private Conclusion prove(Position position, Set<Side> attackers, ProofStorage storage) {
        long end = System.nanoTime() + limit.toNanos();
        Prover.Means means = new Prover.Means(
                storage, new BuiltInEngine(), Runtime.getRuntime().availableProcessors());
        return new Prover(position, attackers, means).run(Prover.Listener.NONE, () -> System.nanoTime() - end >= 0);
    }
}
