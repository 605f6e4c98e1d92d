package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Head.Part;
import fivefold.game.Position;

/** The network's opinion of whatever position one board is at. It belongs to the thread that plays on that board. */
public final class Evaluator {
    /** So many more points make a win e times as likely against a loss. */
    private static final int VALUE_LOG_ODDS = 250;

    /** So much more promise makes a move e times as likely to be the search's choice. */
    public static final int PROMISE_LOG_ODDS = 50;

    /** What stands for 1 in a taste. */
    private static final int TASTE_ONE = 16;

    private final Network network;
    private final Board board;
    private final Accumulator accumulator;
    private final float[] totals = new float[Network.FEATURES];
    private final float[] hidden = new float[Head.UNITS];
    private final float[] second = new float[Head.UNITS];
    private final float[] fineTaste = new float[Network.FEATURES];
    private final short[] taste = new short[Network.FEATURES];

    /** The key of the position that {@link #hidden} is of. */
    private long hiddenKey;

    public Evaluator(Position position) {
        this(position, Network.of(position.rule()));
    }

    public Evaluator(Position position, Network network) {
        this.network = network;
        this.board = new Board(position, Board.MAX_MOVES);
        this.accumulator = new Accumulator(network, position, board);
    }

    /** The network's own reading of a value. */
    public static double winRate(int value) {
        return 1 / (1 + Math.exp(-(double) value / VALUE_LOG_ODDS));
    }

    /** The inverse of {@link #winRate}. */
    public static int valueOf(double winRate) {
        return (int) Math.round(VALUE_LOG_ODDS * Math.log(winRate / (1 - winRate)));
    }

    public Board board() {
        return board;
    }

    /** What the position is worth to the side to move, who has no five to make or to block. */
    public int value() {
        return (int) (output(Part.VALUE) * VALUE_LOG_ODDS);
    }

    /** The log odds that what the weaker side scores from here comes from a draw, and not from a win. */
    public double drawLogOdds() {
        return output(Part.DRAW);
    }

    /**
     * Guesses how good a move is on each of so many free cells, without playing it.
     *
     * @param threatened whether the cells are only the answers to a threat
     */
    public void promises(int[] cells, int count, boolean threatened, int[] out) {
        Head head = catchUp();
        System.arraycopy(head.of(Part.TASTE_BIASES), threatened ? Network.FEATURES : 0, fineTaste, 0, Network.FEATURES);
        Kernels.current().multiply(hidden, head.of(Part.TASTE), fineTaste);
        for (int feature = 0; feature < Network.FEATURES; feature++) {
            taste[Head.turned(feature, board.mover())] = (short) Math.rint(fineTaste[feature] * TASTE_ONE);
        }
        accumulator.taste(taste, cells, count, out);
        for (int index = 0; index < count; index++) {
            out[index] = out[index] * PROMISE_LOG_ODDS / (Network.ONE * TASTE_ONE);
        }
        float[] nearnesses = head.of(Part.NEARNESSES);
        for (int pliesAgo = 1; pliesAgo <= Math.min(2, board.ply()); pliesAgo++) {
            int move = board.recentMove(pliesAgo);
            for (int index = 0; index < count; index++) {
                out[index] +=
                        (int) (PROMISE_LOG_ODDS * nearnesses[Head.nearness(threatened, pliesAgo, cells[index], move)]);
            }
        }
    }

    private float output(Part part) {
        Head head = catchUp();
        System.arraycopy(head.of(Part.SECOND_BIASES), 0, second, 0, Head.UNITS);
        Kernels.current().multiply(hidden, head.of(Part.SECOND), second);
        float[] weights = head.of(part);
        float sum = 0;
        for (int unit = 0; unit < Head.UNITS; unit++) {
            sum += hidden[unit] * weights[unit] + rectified(second[unit]) * weights[Head.UNITS + unit];
        }
        return sum;
    }

    private Head catchUp() {
        Head head = network.head(board.mover());
        accumulator.catchUp();
        if (hiddenKey != board.key()) {
            hiddenKey = board.key();
            accumulator.readTotals(totals);
            System.arraycopy(head.of(Part.SITUATIONS), Head.situation(board) * Head.UNITS, hidden, 0, Head.UNITS);
            Kernels.current().multiply(totals, head.of(Part.HIDDEN), hidden);
            float[] biases = head.of(Part.HIDDEN_BIASES);
            // The first unit is not rectified, and carries what is simply a sum.
            hidden[0] += biases[0];
            for (int unit = 1; unit < Head.UNITS; unit++) {
                hidden[unit] = rectified(hidden[unit] + biases[unit]);
            }
        }
        return head;
    }

    /** The greater of 0 and the sum, without a branch or the cost of {@code Math.max} on floats. */
    private static float rectified(float sum) {
        return (sum + Math.abs(sum)) / 2;
    }
}
