package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Position;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What the policy thinks of each move at a search's root, before any is tried. */
public final class Priors {
    /** A share is rounded to so many parts, as it is stored in records. */
    private static final double PARTS = 1000;

    private final int[] promises = new int[Cells.COUNT];
    private final double[] shares = new double[Cells.COUNT];

    public Priors(Position position, Evaluator evaluator) {
        Board board = evaluator.board();
        int[] allowed = position.freePoints().stream()
                .mapToInt(Cells::of)
                .filter(board::allows)
                .toArray();
        int[] likely = withoutHopeless(board, allowed);
        int[] weighed = new int[likely.length];
        evaluator.promises(likely, likely.length, likely.length < allowed.length, weighed);
        int most = IntStream.of(weighed).max().orElse(0);
        double total = IntStream.of(weighed)
                .mapToDouble(promise -> odds(promise - most))
                .sum();
        Arrays.fill(promises, Short.MIN_VALUE);
        for (int index = 0; index < likely.length; index++) {
            promises[likely[index]] = weighed[index];
            shares[likely[index]] = odds(weighed[index] - most) / total;
        }
    }

    /** As {@link Evaluator#promises} gives it, and far below any of those for a move that overlooks a threat. */
    public int promise(int cell) {
        return promises[cell];
    }

    /** The {@link #exactShare}, rounded. */
    public double share(int cell) {
        return Math.round(PARTS * shares[cell]) / PARTS;
    }

    /** The chance that this is the best move. */
    public double exactShare(int cell) {
        return shares[cell];
    }

    /** The policy has learned nothing of moves that overlook a five or an open three. */
    private static int[] withoutHopeless(Board board, int[] allowed) {
        int mover = board.mover();
        if (board.canMake(mover, Threat.FIVE)) {
            return IntStream.of(allowed)
                    .filter(cell -> board.threat(mover, cell) == Threat.FIVE)
                    .toArray();
        }
        int[] answers = new int[Cells.COUNT];
        int count = Defences.answers(board, answers);
        return count == Defences.UNTHREATENED
                ? allowed
                : Arrays.stream(answers, 0, count).filter(board::allows).toArray();
    }

    private static double odds(int promise) {
        return Math.exp((double) promise / Evaluator.PROMISE_LOG_ODDS);
    }
}
