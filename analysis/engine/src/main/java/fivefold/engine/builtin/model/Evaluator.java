package fivefold.engine.builtin.model;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Prices;
import fivefold.engine.builtin.board.Threat;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.function.IntConsumer;

/**
 * Judges a quiet position by what each side could make next. The side to move has weights of its own, which price the
 * move itself and so keep odd and even depths in step.
 */
public final class Evaluator {
    public static final int WEIGHTS_A_POINT = 8;

    private static final Threat[] THREATS = Threat.values();
    private static final int WEAKEST_COUNTED = Threat.DOUBLE_LEAD.ordinal();
    private static final int STRONGEST_COUNTED = Threat.WINNING_FOUR.ordinal();

    /** For each side to move. */
    private final int[][] weights;

    private final Prices prices;

    Evaluator(Rule rule, int[][] weights) {
        this.weights = weights;
        this.prices = new Prices(rule, this::worth);
    }

    /** A board that keeps the totals which this needs. */
    public Board boardOf(Position position) {
        return new Board(position, prices);
    }

    public int evaluate(Board board) {
        int mover = board.mover();
        int[] weight = weights[mover];
        int sum = weight[Terms.TEMPO] + board.balance();
        int movers = 0;
        int waiters = 0;
        for (int threat = WEAKEST_COUNTED; threat <= STRONGEST_COUNTED; threat++) {
            int ours = board.count(mover, THREATS[threat]);
            int theirs = board.count(mover ^ 1, THREATS[threat]);
            sum += weight[Terms.count(0, threat, ours)] + weight[Terms.count(1, threat, theirs)];
            movers = ours > 0 ? threat : movers;
            waiters = theirs > 0 ? threat : waiters;
        }
        return (sum + weight[Terms.strongest(movers, waiters)]) / WEIGHTS_A_POINT;
    }

    /** The terms that {@link #evaluate} sums, found from scratch; the waiting side's crosses count against. */
    public static void terms(Board board, IntConsumer added, IntConsumer subtracted) {
        int mover = board.mover();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (board.isFree(cell)) {
                Terms.ofCross(Terms.MOVER_CROSS, board.cross(mover, cell), board.threat(mover, cell), added);
                Terms.ofCross(
                        Terms.WAITER_CROSS, board.cross(mover ^ 1, cell), board.threat(mover ^ 1, cell), subtracted);
            }
        }
        int[] strongest = new int[2];
        for (int role = 0; role < 2; role++) {
            for (int threat = WEAKEST_COUNTED; threat <= STRONGEST_COUNTED; threat++) {
                int cells = board.count(mover ^ role, THREATS[threat]);
                added.accept(Terms.count(role, threat, cells));
                strongest[role] = cells > 0 ? threat : strongest[role];
            }
        }
        added.accept(Terms.strongest(strongest[0], strongest[1]));
        added.accept(Terms.TEMPO);
    }

    private int worth(int side, boolean toMove, int cross, Threat threat) {
        int[] weight = weights[toMove ? side : side ^ 1];
        int[] sum = {0};
        Terms.ofCross(toMove ? Terms.MOVER_CROSS : Terms.WAITER_CROSS, cross, threat, term -> sum[0] += weight[term]);
        return sum[0];
    }
}
