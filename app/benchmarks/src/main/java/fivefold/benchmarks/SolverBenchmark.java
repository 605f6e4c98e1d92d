package fivefold.benchmarks;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.Proof;
import fivefold.engine.solver.ProofChecker;
import fivefold.engine.solver.Puzzle;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Solves the public puzzles, each with a fresh solver and 8 s of its thread's time, and replays every proof. The
 * arguments are their folder, and {@code vcf} or {@code vct}.
 */
public final class SolverBenchmark {
    private static final long LIMIT_MILLIS = 8000;

    private SolverBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Attack kind = Attack.valueOf(arguments[1].toUpperCase(Locale.ROOT));
        List<Puzzle> puzzles = Puzzle.read(folder, kind);
        Map<String, Integer> fewest = Puzzle.fewestFours(folder);
        List<Long> times = new ArrayList<>();
        int shortest = 0;
        long nodes = 0;
        for (Puzzle puzzle : puzzles) {
            long start = millis();
            Solution solution =
                    new Solver().solve(puzzle.position(), kind, Long.MAX_VALUE, () -> millis() - start > LIMIT_MILLIS);
            long time = millis() - start;
            nodes += solution.nodes();
            Proof proof = solution.proof();
            if (proof == null || time > LIMIT_MILLIS) {
                System.out.printf("%s: %s after %d ms%n", puzzle.id(), Ids.of(solution.status()), time);
            } else if (ProofChecker.accepts(puzzle.position(), kind, proof)) {
                times.add(time);
                shortest += fewest.getOrDefault(puzzle.id(), 0) == proof.plies() / 2 ? 1 : 0;
            } else {
                throw new AssertionError("A false proof of " + puzzle.id());
            }
        }
        Collections.sort(times);
        System.out.printf(
                "%d of %d proven, %d within 100 ms, %d within 1 s; median %d ms, slowest %d ms; %,d nodes%n",
                times.size(),
                puzzles.size(),
                times.stream().filter(time -> time <= 100).count(),
                times.stream().filter(time -> time <= 1000).count(),
                times.get(times.size() / 2),
                times.get(times.size() - 1),
                nodes);
        if (kind == Attack.VCF) {
            System.out.printf("%d with the fewest fours%n", shortest);
        }
    }

    private static long millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
