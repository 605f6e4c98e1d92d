package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Kernels;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Labels positions for training. Unlike {@link RootSearch}, it gives no value to any move but the best, which at a few
 * thousand nodes would be most of the work.
 */
public final class Teacher {
    private static final int WINDOW = 90;
    private static final int DEEPEST = 30;

    /** A depth that was begun within the limit may run to so many times the limit. */
    private static final int OVERRUN = 5;

    private final TranspositionTable table = new TranspositionTable(2);
    private final Function<Rule, Network> networks;
    private final int nodes;
    private long searched;

    /** A score for the side to move, and the cell of its best move. */
    public record Label(int score, int best) {}

    public Teacher(Function<Rule, Network> networks, int nodes) {
        Kernels.expectSearch(null);
        this.networks = networks;
        this.nodes = nodes;
    }

    /** Whether a search finds a win here before it tries any quiet move. Neither side has a four. */
    public static boolean winsByFours(Board board) {
        return Values.isWin(new FourSearch(board, new Budget(nodes -> false)).findWin());
    }

    /** Judges the position after a move, which must not end the game. Null if no move is allowed there. */
    public @Nullable Label after(Position position, int move) {
        Budget budget = new Budget(more -> (searched += more) > (long) OVERRUN * nodes);
        TreeSearch tree = new TreeSearch(new Evaluator(position, networks.apply(position.rule())), table, budget);
        table.age();
        searched = 0;
        Label label = null;
        for (int plies = 2; plies <= DEEPEST && searched < nodes; plies++) {
            int value = search(tree, move, plies, plies > 3 ? label : null);
            if (budget.isSpent() || tree.variation().size() < 2) {
                break;
            }
            label = new Label(-value, Cells.of(tree.variation().get(1)));
            if (Values.isDecisive(value)) {
                break;
            }
        }
        return label;
    }

    private static int search(TreeSearch tree, int move, int plies, @Nullable Label guess) {
        if (guess != null) {
            int alpha = Values.clamp(-guess.score() - WINDOW);
            int beta = Values.clamp(-guess.score() + WINDOW);
            int value = tree.searchMove(move, plies, alpha, beta);
            if (value > alpha && value < beta) {
                return value;
            }
        }
        return tree.searchMove(move, plies, -Values.INFINITE, Values.INFINITE);
    }
}
