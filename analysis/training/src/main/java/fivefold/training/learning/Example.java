package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.search.Budget;
import fivefold.engine.builtin.search.FourSearch;
import fivefold.engine.builtin.search.Values;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A labelled position made ready for learning. */
public final class Example {
    /** A search finds a win by fours without the network, so only one in so many of those positions is learned. */
    private static final int WINS_BY_FOURS = 6;

    /** A move whose value is so much lower is to be e times less likely. */
    private static final double SOFTNESS = 50;

    final PlayedGame game;
    final SearchLabel label;

    /** The number of stones. */
    final int ply;

    /** The win rate to learn. */
    final float target;

    /** What the side that the search thought weaker went on to score, or 0 if the game was not played out. */
    final float weakerScore;

    final int situation;

    /** The cells that answer an open three, or null if there is none to answer. */
    final @Nullable BitSet answers;

    private Example(PlayedGame game, SearchLabel label, float target, Board board) {
        this.game = game;
        this.label = label;
        this.ply = board.ply();
        this.target = target;
        Side side = ply % 2 == 0 ? Side.BLACK : Side.WHITE;
        this.weakerScore = label.isProven() ? 0 : (float) game.scoreOf(label.value() < 0 ? side : side.opponent());
        this.situation = Head.situation(board);
        this.answers = answers(board);
    }

    /** {@code hindsight} is how much of a target comes from the rest of the game, and not from its own search. */
    public static List<Example> of(PlayedGame game, double hindsight) {
        float[] targets = targets(game, hindsight);
        Board board = new Board(game.emptyBoard(), game.moves().size() + 2 * FourSearch.MAX_FOURS + 2);
        List<Example> examples = new ArrayList<>();
        for (int index = 0; index < targets.length; index++) {
            while (board.ply() < game.plyOf(index)) {
                board.play(Cells.of(game.moves().get(board.ply())));
            }
            SearchLabel label = game.labels().get(index);
            if (isWorthLearning(label, board)) {
                examples.add(new Example(game, label, targets[index], board));
            }
        }
        return examples;
    }

    Rule rule() {
        return game.rule();
    }

    SideRole role() {
        return SideRole.of(rule(), mover());
    }

    int mover() {
        return ply % 2;
    }

    int stone(int index) {
        return Cells.of(game.moves().get(index));
    }

    /** Where every move loses, the search's choice teaches nothing. */
    boolean teachesMove() {
        return !Values.isLoss(label.value()) && (answers == null || answers.get(Cells.of(label.best())));
    }

    /** The policy's target for each of the label's moves. All other moves have none. */
    double[] shares() {
        double[] odds = label.moves().stream()
                .mapToDouble(scored -> Math.exp((scored.value() - label.value()) / SOFTNESS))
                .toArray();
        double total = Arrays.stream(odds).sum();
        Arrays.setAll(odds, index -> odds[index] / total);
        return odds;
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
    private static float[] targets(PlayedGame game, double hindsight) {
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

    private static @Nullable BitSet answers(Board board) {
        int[] cells = new int[Cells.COUNT];
        int count = Defences.answers(board, cells);
        if (count == Defences.UNTHREATENED) {
            return null;
        }
        BitSet answers = new BitSet();
        Arrays.stream(cells, 0, count).forEach(answers::set);
        return answers;
    }
}
