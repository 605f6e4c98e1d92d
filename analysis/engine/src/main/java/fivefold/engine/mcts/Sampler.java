package fivefold.engine.mcts;

import fivefold.engine.Request;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.CellList;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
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
import java.util.stream.Stream;

/** One search's tree. A line is followed until it leaves the tree and nothing is forced, and is judged there. */
final class Sampler {
    private static final int WIDEST = 16;
    private static final int DEEPEST = Board.MAX_MOVES - 1;

    /** The policy is fitted to the one best move, and would leave the others too few visits. */
    private static final double SOFTENING = 1.3;

    private static final double POINTS_A_LOG_ODDS = 200;
    private static final Comparator<Branch> MOST_VISITED = Comparator.comparingInt(Branch::visits)
            .thenComparingDouble(Branch::winRate)
            .thenComparingDouble(branch -> branch.prior)
            .reversed();

    private final Evaluator evaluator;
    private final Board board;
    private final Branch root = new Branch(Cells.NONE, 1);
    private final int[] cells = new int[Cells.COUNT];
    private final int[] promises = new int[Cells.COUNT];
    private final CellList moves = new CellList();
    private long branches;

    /** Visits each point once, so that each has a win rate however soon the search is stopped. */
    Sampler(Position position, Request request) {
        evaluator = new Evaluator(position);
        board = evaluator.board();
        if (position.outcome() == null) {
            position.freePoints().stream().filter(request::allows).forEach(point -> moves.add(Cells.of(point)));
            root.grow(weighed(false, Integer.MAX_VALUE));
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
        return (branches * Branch.BYTES) >> 20;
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

    /** The most visited first. */
    List<Candidate> lines(int count) {
        return root.replies().stream()
                .sorted(Comparator.comparing((Branch move) -> !makesFive(move)).thenComparing(MOST_VISITED))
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
    private double visit(Branch move) {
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
    private double judge(Branch leaf) {
        int mover = board.mover();
        boolean inCheck = board.canMake(mover ^ 1, Threat.FIVE);
        if (board.canMake(mover, Threat.FIVE) || (!inCheck && canMakeWinningFour())) {
            return 1;
        }
        if (board.isDrawn() || board.ply() >= DEEPEST) {
            return 0.5;
        }
        if (!inCheck && leaf.visits() == 0) {
            return Evaluator.winRate(evaluator.value());
        }
        boolean threatened = listReplies(inCheck);
        leaf.grow(weighed(threatened, WIDEST));
        return leaf.isLeaf() ? (threatened ? 0 : 0.5) : visit(leaf.mostPromising());
    }

    private boolean canMakeWinningFour() {
        return board.canMake(board.mover(), Threat.WINNING_FOUR)
                && board.allows(board.firstForcing(board.mover(), Threat.WINNING_FOUR));
    }

    /** Returns whether they are all the moves that meet a threat. */
    private boolean listReplies(boolean inCheck) {
        int defences = inCheck ? Defences.againstFour(board, cells) : Defences.againstThree(board, cells);
        moves.clear();
        if (defences == Defences.UNTHREATENED) {
            moves.addAll(cells, board.listLively(cells));
            if (moves.size() == 0) {
                moves.addAll(cells, board.listIdle(cells));
            }
            return false;
        }
        moves.addAll(cells, defences);
        if (!inCheck) {
            moves.addForcing(board, board.mover());
        }
        return true;
    }

    /** The likeliest of the listed moves that are allowed, with their priors. */
    private Branch[] weighed(boolean threatened, int most) {
        short[] allowed = moves.allowedOn(board);
        for (int index = 0; index < allowed.length; index++) {
            cells[index] = allowed[index];
        }
        evaluator.promises(cells, allowed.length, threatened, promises);
        // The promise, negated, in the high half and the cell in the low one, which sorts the best first.
        long[] ranked = new long[allowed.length];
        Arrays.setAll(ranked, index -> ((long) -promises[index] << Integer.SIZE) | allowed[index]);
        Arrays.sort(ranked);
        double[] odds = new double[Math.min(most, ranked.length)];
        Arrays.setAll(
                odds,
                index -> Math.exp(((ranked[0] >> Integer.SIZE) - (ranked[index] >> Integer.SIZE))
                        / (SOFTENING * Evaluator.PROMISE_LOG_ODDS)));
        double total = Arrays.stream(odds).sum();
        Branch[] grown = new Branch[odds.length];
        Arrays.setAll(grown, index -> new Branch((int) ranked[index], odds[index] / total));
        branches += grown.length;
        return grown;
    }

    private boolean makesFive(Branch move) {
        return board.threat(board.mover(), move.cell) == Threat.FIVE;
    }

    private Score scoreOf(Branch move) {
        double bounded = Math.max(1e-4, Math.min(1 - 1e-4, move.winRate()));
        return makesFive(move)
                ? new Score.Proven(1)
                : new Score.Estimate(
                        (int) Math.round(POINTS_A_LOG_ODDS * Math.log(bounded / (1 - bounded))), move.winRate());
    }

    private static List<Point> lineOf(Branch first) {
        return Stream.iterate(
                        first,
                        Objects::nonNull,
                        move -> move.replies().stream().min(MOST_VISITED).orElse(null))
                .map(move -> Cells.toPoint(move.cell))
                .toList();
    }
}
