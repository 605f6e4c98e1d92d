package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Budget;
import fivefold.engine.builtin.search.FourSearch;
import fivefold.engine.builtin.search.Values;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns games into {@link Stretch}es of examples. */
public final class ExampleReader {
    /** A search finds a win by fours without the network, so only one in so many of those positions is learned. */
    private static final int WINS_BY_FOURS = 6;

    /** Longer stretches are learned faster, but leave fewer different games in a batch. */
    private static final int LONGEST_STRETCH = 8;

    private final double hindsight;
    private final Map<Position, Board> boards = new HashMap<>();

    /** {@code hindsight} is how much of a target comes from the rest of the game, and not from its own search. */
    public ExampleReader(double hindsight) {
        this.hindsight = hindsight;
    }

    /** A game's side lines come before it, and are put among its own positions. */
    public List<Stretch> stretches(List<PlayedGame> games) {
        List<Stretch> stretches = new ArrayList<>();
        List<Example> related = new ArrayList<>();
        for (PlayedGame game : games) {
            if (!related.isEmpty()
                    && (related.get(0).rule() != game.rule()
                            || related.get(0).game.size() != game.size())) {
                divide(related, stretches);
            }
            related.addAll(examples(game));
            if (game.labels().size() > PlayedGame.LONGEST_SIDE_LINE) {
                divide(related, stretches);
            }
        }
        divide(related, stretches);
        return stretches;
    }

    List<Example> examples(PlayedGame game) {
        float[] targets = targets(game);
        int[] stones = game.moves().stream().mapToInt(Cells::of).toArray();
        Board board = boardOnTheWayTo(game, stones);
        List<Example> examples = new ArrayList<>();
        for (int index = 0; index < targets.length; index++) {
            while (board.ply() < game.plyOf(index)) {
                board.play(stones[board.ply()]);
            }
            SearchLabel label = game.labels().get(index);
            if (isWorthLearning(label, board)) {
                examples.add(new Example(game, stones, label, targets[index], board));
            }
        }
        return examples;
    }

    private Board boardOnTheWayTo(PlayedGame game, int[] stones) {
        Board board = boards.computeIfAbsent(game.emptyBoard(), Board::new);
        int common = 0;
        while (common < Math.min(board.ply(), game.plyOf(0)) && board.stone(common) >>> 1 == stones[common]) {
            common++;
        }
        board.undoTo(common);
        return board;
    }

    /** Moves the examples into stretches of about the same length. */
    private static void divide(List<Example> related, List<Stretch> stretches) {
        related.sort(Comparator.comparingInt(example -> example.ply));
        int parts = (related.size() + LONGEST_STRETCH - 1) / LONGEST_STRETCH;
        for (int part = 0; part < parts; part++) {
            stretches.add(new Stretch(
                    List.copyOf(related.subList(part * related.size() / parts, (part + 1) * related.size() / parts))));
        }
        related.clear();
    }

    private static boolean isWorthLearning(SearchLabel label, Board board) {
        if (board.canMake(Board.BLACK, Threat.FIVE) || board.canMake(Board.WHITE, Threat.FIVE)) {
            return false;
        }
        return !Values.isWin(label.value())
                || board.key() % WINS_BY_FOURS == 0
                || !Values.isWin(new FourSearch(board, new Budget(nodes -> false)).findWin());
    }

    /** Each search's win rate, blended with those that followed and in the end with the result, if there is one. */
    private float[] targets(PlayedGame game) {
        float[] targets = new float[game.labels().size()];
        Result result = game.result();
        double later = result == Result.BLACK ? 1 : result == Result.WHITE ? 0 : 0.5;
        for (int index = targets.length - 1; index >= 0; index--) {
            SearchLabel label = game.labels().get(index);
            boolean black = game.plyOf(index) % 2 == 0;
            boolean nothingFollows = result == null && index == targets.length - 1;
            double target = Evaluator.winRate(label.value());
            if (!label.isProven() && !nothingFollows) {
                target += hindsight * ((black ? later : 1 - later) - target);
            }
            later = black ? target : 1 - target;
            targets[index] = (float) target;
        }
        return targets;
    }
}
