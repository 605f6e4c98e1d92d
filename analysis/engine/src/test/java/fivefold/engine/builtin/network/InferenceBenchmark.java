package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times both kernels in turn on what a search asks of the network; docs/network.md gives the command. */
public final class InferenceBenchmark {
    private static final int ROUNDS = 15;
    private static final int REPEATS = 500;

    private InferenceBenchmark() {}

    public static void main(String[] arguments) {
        List<Kernel> kernels = List.of(new ScalarKernel(), Kernels.vector().orElseThrow());
        Kernels.vectorBits();
        double[][] nanos = new double[kernels.size()][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int kind = 0; kind < kernels.size(); kind++) {
                Kernels.use(kernels.get(kind));
                nanos[kind][round] = nanosAMove();
            }
        }
        Stream.of(nanos).forEach(Arrays::sort);
        double scalar = nanos[0][ROUNDS / 2];
        double vector = nanos[1][ROUNDS / 2];
        System.out.printf(
                "scalar %.0f ns, %d-bit vectors %.0f ns: %.1f times%n",
                scalar, kernels.get(1).bits(), vector, scalar / vector);
    }

    /** Plays each lively move of a middle game, values the position and weighs the lively replies. */
    private static double nanosAMove() {
        Evaluator evaluator = new Evaluator(
                Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves("k3 j5 l6 k6 i4 l7 m8 j7 j4 k4 i7 l5")));
        Board board = evaluator.board();
        int[] moves = new int[Cells.COUNT];
        int[] replies = new int[Cells.COUNT];
        int[] promises = new int[Cells.COUNT];
        int count = board.listLively(moves);
        long start = System.nanoTime();
        for (int index = 0; index < REPEATS * count; index++) {
            board.play(moves[index % count]);
            evaluator.value();
            evaluator.promises(replies, board.listLively(replies), false, promises);
            board.undo();
        }
        return (double) (System.nanoTime() - start) / (REPEATS * count);
    }
}
