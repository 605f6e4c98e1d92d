package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Defences;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.search.Values;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A labelled position made ready for learning. */
public final class Example {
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

    private final int[] stones;

    Example(PlayedGame game, int[] stones, SearchLabel label, float target, Board board) {
        this.game = game;
        this.stones = stones;
        this.label = label;
        this.ply = board.ply();
        this.target = target;
        Side side = ply % 2 == 0 ? Side.BLACK : Side.WHITE;
        this.weakerScore = label.isProven() ? 0 : (float) game.scoreOf(label.value() < 0 ? side : side.opponent());
        this.situation = Head.situation(board);
        this.answers = answers(board);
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
        return stones[index];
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
