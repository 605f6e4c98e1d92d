package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.game.Position;
import fivefold.game.study.Score;

/** The network's opinion of whatever position one board is at. It belongs to the thread that plays on that board. */
public final class Evaluator {
    /** So many more points make a win e times as likely against a loss. */
    private static final int VALUE_LOG_ODDS = 250;

    /** So much more promise makes a move e times as likely to be the search's choice. */
    public static final int PROMISE_LOG_ODDS = 50;

    /** A search seeks out the positions that the network overrates, so its values count for less. Fitted to self-play. */
    private static final int SEARCHED_LOG_ODDS = 440;

    private static final int SHOWN_LOG_ODDS = 200;
    private static final int PRODUCT_BITS = Integer.numberOfTrailingZeros(Network.ONE) + Head.TASTE_BITS;

    private final Network network;
    private final Board board;
    private final Accumulator accumulator;
    private final int[] totals = new int[Network.FEATURES];
    private final int[] hidden = new int[Head.HIDDEN];
    private final int[] fineTaste = new int[Network.FEATURES];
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

    /** A search's value as it is shown: on the usual scale of scores, and with the win rate that results bear out. */
    public static Score.Estimate calibrated(int value) {
        double logOdds = (double) value / SEARCHED_LOG_ODDS;
        return new Score.Estimate((int) Math.round(SHOWN_LOG_ODDS * logOdds), 1 / (1 + Math.exp(-logOdds)));
    }

    /** The network's own reading of a value. */
    public static double winRate(int value) {
        return 1 / (1 + Math.exp(-(double) value / VALUE_LOG_ODDS));
    }

    public Board board() {
        return board;
    }

    /** What the position is worth to the side to move, who has no five to make or to block. */
    public int value() {
        int[] weights = catchUp().valueWeights;
        long logOdds = 0;
        for (int unit = 0; unit < Head.HIDDEN; unit++) {
            logOdds += (long) hidden[unit] * weights[unit];
        }
        return (int) ((logOdds * VALUE_LOG_ODDS) >> Head.OUTPUT_BITS);
    }

    /**
     * Guesses how good a move is on each of so many free cells, without playing it.
     *
     * @param threatened whether the cells are only the answers to a threat
     */
    public void promises(int[] cells, int count, boolean threatened, int[] out) {
        Head head = catchUp();
        System.arraycopy(head.tasteBiases, threatened ? Network.FEATURES : 0, fineTaste, 0, Network.FEATURES);
        Kernels.current().multiply(hidden, head.tasteWeights, fineTaste);
        for (int feature = 0; feature < Network.FEATURES; feature++) {
            taste[feature] = (short) (fineTaste[feature] >> (Head.OUTPUT_BITS - Head.TASTE_BITS));
        }
        accumulator.taste(taste, cells, count, out);
        for (int index = 0; index < count; index++) {
            out[index] = (out[index] * PROMISE_LOG_ODDS) >> PRODUCT_BITS;
        }
        for (int pliesAgo = 1; pliesAgo <= Math.min(2, board.ply()); pliesAgo++) {
            int move = board.recentMove(pliesAgo);
            for (int index = 0; index < count; index++) {
                out[index] += head.nearnesses[Head.nearness(threatened, pliesAgo, cells[index], move)];
            }
        }
    }

    private Head catchUp() {
        Head head = network.head(board.mover());
        accumulator.catchUp();
        if (hiddenKey != board.key()) {
            hiddenKey = board.key();
            accumulator.readTotals(totals);
            System.arraycopy(head.hiddenBiases, Head.situation(board) * Head.HIDDEN, hidden, 0, Head.HIDDEN);
            Kernels.current().multiply(totals, head.hiddenWeights, hidden);
            // The first unit is not rectified, and carries what is simply a sum.
            hidden[0] >>= Head.SUM_BITS - Head.HIDDEN_BITS;
            for (int unit = 1; unit < Head.HIDDEN; unit++) {
                hidden[unit] = Math.max(0, hidden[unit]) >> (Head.SUM_BITS - Head.HIDDEN_BITS);
            }
        }
        return head;
    }
}
