package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.search.Teacher;
import fivefold.game.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sample made ready for learning. */
final class Example {
    /** How much of a target comes from the rest of the game, and not from the position's own search. */
    private static final double HINDSIGHT = 0.7;

    /** A search finds a win by fours without the network, so only one in so many of those positions is learned. */
    private static final int WINS_BY_FOURS = 6;

    final Sample sample;

    /** The win rate to learn. */
    final float target;

    final int situation;

    /** The places that answer an open three, or null if there is none to answer. */
    final @Nullable BitSet answers;

    private Example(Sample sample, float target, Board board) {
        this.sample = sample;
        this.target = target;
        this.situation = Head.situation(board);
        this.answers = answers(board);
    }

    static List<Example> of(PlayedGame game) {
        float[] targets = targets(game);
        Board board = new Board(Position.empty(game.rule(), Sample.SIZE), Board.MAX_MOVES);
        List<Example> examples = new ArrayList<>();
        for (int index = 0; index < targets.length; index++) {
            Sample sample = game.samples().get(index);
            sample.layOn(board);
            if (isWorthLearning(sample, board)) {
                examples.add(new Example(sample, targets[index], board));
            }
        }
        return examples;
    }

    /** Where every move loses, the search's choice teaches nothing. */
    boolean teachesMove() {
        return !(sample.isProven() && sample.score < 0) && (answers == null || answers.get(sample.best));
    }

    private static boolean isWorthLearning(Sample sample, Board board) {
        if (board.canMake(Board.BLACK, Threat.FIVE) || board.canMake(Board.WHITE, Threat.FIVE)) {
            return false;
        }
        return !sample.isProven()
                || sample.score < 0
                || board.key() % WINS_BY_FOURS == 0
                || !Teacher.winsByFours(board);
    }

    /** Each search's win rate, blended with those that followed and in the end with the result. */
    private static float[] targets(PlayedGame game) {
        float[] targets = new float[game.samples().size()];
        double later = game.blacksShare();
        for (int index = targets.length - 1; index >= 0; index--) {
            Sample sample = game.samples().get(index);
            boolean black = sample.mover() == Board.BLACK;
            double target = Evaluator.winRate(sample.score);
            if (!sample.isDetour) {
                target += sample.isProven() ? 0 : HINDSIGHT * ((black ? later : 1 - later) - target);
                later = black ? target : 1 - target;
            }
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
        BitSet places = new BitSet(Sample.POINTS);
        Arrays.stream(cells, 0, count).map(Sample::placeOf).forEach(places::set);
        return places;
    }
}
