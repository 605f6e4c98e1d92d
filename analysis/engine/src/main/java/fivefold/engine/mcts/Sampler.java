package fivefold.engine.mcts;

import fivefold.engine.Request;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.Failures;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.engine.builtin.network.Calibration;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Priors;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One search's tree. A line is followed until it leaves the tree and nothing is forced, and is judged there. */
final class Sampler {
    private static final int WIDEST = 16;
    private static final int DEEPEST = Board.MAX_MOVES - 2 * Sampler.MOST_FOURS - 2;

    /** The policy is fitted to the one best move, and would leave the others too few visits. */
    private static final double SOFTENING = 1.3;

    private static final int MOST_FOURS = 6;
    private static final int FAILURE_BITS = 12;
    private static final Comparator<SampledMove> MOST_VISITED = Comparator.comparingInt(SampledMove::visits)
            .thenComparingDouble(SampledMove::winRate)
            .thenComparingDouble(branch -> branch.prior)
            .reversed();

    private final Evaluator evaluator;
    private final Position position;
    private final Board board;
    private final FourChains fours;
    private final SampledMove root = new SampledMove(Cells.NONE, 1);
    private final int[] cells = new int[Cells.COUNT];
    private final int[] promises = new int[Cells.COUNT];

    /** The first move of a shortest win by fours, or {@link Cells#NONE}. Visits alone cannot tell it from a great lead. */
    private final int winningFour;

    private long branches;

    /** Visits each point once, so that each has a win rate however soon the search is stopped. */
    Sampler(Position position, Request request) {
        evaluator = new Evaluator(position);
        this.position = position;
        board = evaluator.board();
        fours = new FourChains(board, new Failures(FAILURE_BITS), () -> true);
        winningFour = IntStream.rangeClosed(1, MOST_FOURS)
                .mapToObj(length -> fours.find(length, false))
                .filter(chain -> chain != null && chain.length > 0)
                .mapToInt(chain -> chain[0])
                .findFirst()
                .orElse(Cells.NONE);
        if (position.outcome() == null) {
            Priors priors = new Priors(position, evaluator);
            int[] asked = position.freePoints().stream()
                    .filter(request::allows)
                    .mapToInt(Cells::of)
                    .toArray();
            System.arraycopy(asked, 0, cells, 0, asked.length);
            int count = keepAllowed(asked.length);
            Arrays.setAll(promises, index -> priors.promise(cells[index]));
            root.grow(likeliest(count, count));
            root.replies().forEach(move -> root.record(1 - visit(move)));
        }
    }

    void sample(long times) {
        for (long done = 0; done < times; done++) {
            root.record(1 - visit(root.mostPromising()));
        }
    }

    long visits() {
        return root.visits();
    }

    long megabytes() {
        return (branches * SampledMove.BYTES) >> 20;
    }

    /** Whether more visits could change nothing: there is no move, or a five. */
    boolean isSettled() {
        return root.isLeaf() || root.replies().stream().anyMatch(this::makesFive) || visits() >= Integer.MAX_VALUE / 2;
    }

    int depth() {
        return root.replies().stream()
                .min(MOST_VISITED)
                .map(best -> lineOf(best).size())
                .orElse(0);
    }

    /** A forced win first, and then the most visited. */
    List<Candidate> lines(int count) {
        return root.replies().stream()
                .sorted(Comparator.comparing((SampledMove move) -> !makesFive(move) && move.cell != winningFour)
                        .thenComparing(MOST_VISITED))
                .limit(count)
                .map(move -> {
                    List<Point> line = lineOf(move);
                    return new Candidate(
                            line,
                            scoreOf(move),
                            line.size(),
                            OptionalLong.of(move.visits()),
                            OptionalDouble.of(move.prior));
                })
                .toList();
    }

    /** Returns the result for the side that makes the move. */
    private double visit(SampledMove move) {
        double result = 1;
        if (!makesFive(move)) {
            board.play(move.cell);
            result = 1 - (move.isLeaf() ? judge(move) : visit(move.mostPromising()));
            board.undo();
        }
        move.record(result);
        return result;
    }

    /** The worth of a leaf to the side that is to move there. One that is visited again gets its replies. */
    private double judge(SampledMove leaf) {
        int mover = board.mover();
        boolean inCheck = board.canMake(mover ^ 1, Threat.FIVE);
        if (fours.find(MOST_FOURS, false) != null) {
            return 1;
        }
        if (board.isDrawn() || board.ply() >= DEEPEST) {
            return 0.5;
        }
        if (!inCheck && leaf.visits() == 0) {
            return Evaluator.winRate(evaluator.value());
        }
        int answers = Defences.answers(board, cells);
        boolean threatened = answers != Defences.UNTHREATENED;
        int count = keepAllowed(threatened ? answers : listCalmMoves());
        evaluator.promises(cells, count, threatened, promises);
        leaf.grow(likeliest(count, WIDEST));
        return leaf.isLeaf() ? (threatened ? 0 : 0.5) : visit(leaf.mostPromising());
    }

    private int listCalmMoves() {
        int lively = board.listLively(cells);
        return lively > 0 ? lively : board.listIdle(cells);
    }

    /** Closes up the listed cells that are allowed, and returns their number. */
    private int keepAllowed(int listed) {
        int kept = 0;
        for (int index = 0; index < listed; index++) {
            if (board.allows(cells[index])) {
                cells[kept++] = cells[index];
            }
        }
        return kept;
    }

    /** The most promising of so many listed cells, with their priors. */
    private SampledMove[] likeliest(int count, int most) {
        // The promise, negated, in the high half and the cell in the low one, which sorts the best first.
        long[] ranked = new long[count];
        Arrays.setAll(ranked, index -> ((long) -promises[index] << Integer.SIZE) | cells[index]);
        Arrays.sort(ranked);
        double[] odds = new double[Math.min(most, ranked.length)];
        Arrays.setAll(
                odds,
                index -> Math.exp(((ranked[0] >> Integer.SIZE) - (ranked[index] >> Integer.SIZE))
                        / (SOFTENING * Evaluator.PROMISE_LOG_ODDS)));
        double total = Arrays.stream(odds).sum();
        SampledMove[] grown = new SampledMove[odds.length];
        Arrays.setAll(grown, index -> new SampledMove((int) ranked[index], odds[index] / total));
        branches += grown.length;
        return grown;
    }

    private boolean makesFive(SampledMove move) {
        return board.threat(board.mover(), move.cell) == Threat.FIVE;
    }

    private Score scoreOf(SampledMove move) {
        double bounded = Math.max(1e-4, Math.min(1 - 1e-4, move.winRate()));
        return makesFive(move)
                ? new Score.Proven(1)
                : Calibration.SHIPPED.estimate(Evaluator.valueOf(bounded), position);
    }

    private static List<Point> lineOf(SampledMove first) {
        return Stream.iterate(
                        first,
                        Objects::nonNull,
                        move -> move.replies().stream().min(MOST_VISITED).orElse(null))
                .map(move -> Cells.toPoint(move.cell))
                .toList();
    }
}
