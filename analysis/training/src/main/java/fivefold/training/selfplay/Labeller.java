package fivefold.training.selfplay;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.Budget;
import fivefold.engine.builtin.search.Priors;
import fivefold.engine.builtin.search.Selectivity;
import fivefold.engine.builtin.search.TranspositionTable;
import fivefold.engine.builtin.search.TreeSearch;
import fivefold.engine.builtin.search.Values;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.training.games.ScoredMove;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Labels positions by searching them. The engine's own root gives every point a value first, which at a thousand nodes
 * would be most of the work; so this one searches the position as the reply to its last move.
 */
final class Labeller {
    private static final int WINDOW = 90;
    private static final int DEEPEST = 40;

    /** A depth that was begun within the limit may run to so many times the limit. */
    private static final int OVERRUN = 5;

    private final TranspositionTable table = new TranspositionTable(2);
    private final Function<Rule, Network> networks;
    private long searched;

    Labeller(Function<Rule, Network> networks) {
        this.networks = networks;
    }

    /** Scores the best move. Null if the game is over, or no move is allowed. */
    @Nullable
    SearchLabel label(PlayedLine line, int nodes) {
        if (line.position().outcome() != null) {
            return null;
        }
        Evaluator evaluator = evaluator(line.previous().position());
        int last = Cells.of(line.lastMove());
        evaluator.board().play(last);
        int estimate = Values.clamp(evaluator.value());
        evaluator.board().undo();

        Budget budget = budget(nodes);
        TreeSearch tree = new TreeSearch(evaluator, table, budget, Selectivity.TUNED);
        table.age();
        SearchLabel label = null;
        for (int plies = 2; plies <= DEEPEST && searched < nodes; plies++) {
            int value = search(tree, last, plies, plies > 3 ? label : null);
            if (budget.isSpent() || tree.variation().size() < 2) {
                break;
            }
            ScoredMove best = new ScoredMove(tree.variation().get(1), Values.nearer(-value, 1));
            label = new SearchLabel(estimate, plies - 1, (int) searched, List.of(best));
            if (label.isProven()) {
                break;
            }
        }
        return label;
    }

    /** Also scores the likeliest other moves, to the same depth. */
    SearchLabel withAlternatives(PlayedLine line, SearchLabel label, int count) {
        Evaluator evaluator = evaluator(line.position());
        Priors priors = new Priors(line.position(), evaluator);
        List<Point> others = line.position().freePoints().stream()
                .filter(point -> !point.equals(label.best()) && priors.share(Cells.of(point)) > 0)
                .sorted(Comparator.comparingInt(point -> -priors.promise(Cells.of(point))))
                .limit(count)
                .toList();
        Budget budget = budget(label.nodes());
        TreeSearch tree = new TreeSearch(evaluator, table, budget, Selectivity.TUNED);
        int floor = Values.clamp(label.value() - SearchLabel.FAR_BEHIND);
        List<ScoredMove> moves = new ArrayList<>(label.moves());
        for (Point other : others) {
            int value = tree.searchMove(Cells.of(other), label.depth(), floor, Values.INFINITE);
            if (!budget.isSpent()) {
                moves.add(new ScoredMove(other, value));
            }
        }
        moves.sort(Comparator.comparingInt(scored -> -scored.value()));
        return new SearchLabel(label.estimate(), label.depth(), label.nodes() + (int) searched, List.copyOf(moves));
    }

    Priors priors(Position position) {
        return new Priors(position, evaluator(position));
    }

    private Evaluator evaluator(Position position) {
        return new Evaluator(position, networks.apply(position.rule()));
    }

    private Budget budget(int nodes) {
        searched = 0;
        return new Budget(more -> (searched += more) > (long) OVERRUN * nodes);
    }

    private static int search(TreeSearch tree, int move, int plies, @Nullable SearchLabel guess) {
        if (guess != null) {
            int alpha = Values.clamp(-guess.value() - WINDOW);
            int beta = Values.clamp(-guess.value() + WINDOW);
            int value = tree.searchMove(move, plies, alpha, beta);
            if (value > alpha && value < beta) {
                return value;
            }
        }
        return tree.searchMove(move, plies, -Values.INFINITE, Values.INFINITE);
    }
}
