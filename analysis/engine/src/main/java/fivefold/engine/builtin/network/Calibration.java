package fivefold.engine.builtin.network;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Score;

/**
 * Turns a search's value into the result that slow games bear out. A lead counts for less on a fuller board, where there
 * is less room left to make a win of it.
 *
 * @param logOdds so many more points make a win e times as likely against a loss, on an empty board
 * @param logOddsAStone how many more it takes for each stone
 * @param renjuCost the points by which a search overrates Black on an empty Renju board. Slow games suit White, who
 *     defends
 * @param drawShift what is added to the network's log odds of a draw, which it learned from quick games
 */
public record Calibration(double logOdds, double logOddsAStone, double renjuCost, double drawShift) {
    /** Fitted by {@code train calibrate}. */
    public static final Calibration SHIPPED = new Calibration(189, 4, 105, 0.5);

    private static final int SHOWN_LOG_ODDS = 200;

    /** With so many stones, Black is no longer overrated. */
    private static final double RENJU_COST_ENDS = 50;

    /** The value of a position as it is shown: with its win rate, and on the usual scale of scores. */
    public Score.Estimate estimate(int value, Position position) {
        int stones = position.stoneCount();
        // It was not measured on smaller boards, where a search often knows the draw exactly.
        boolean costly = position.rule() == Rule.RENJU && position.size() >= Position.DEFAULT_SIZE;
        double cost = costly ? renjuCost * Math.max(0, 1 - stones / RENJU_COST_ENDS) : 0;
        double odds = (value + (position.toMove() == Side.BLACK ? -cost : cost)) / (logOdds + logOddsAStone * stones);
        return new Score.Estimate((int) Math.round(SHOWN_LOG_ODDS * odds), 1 / (1 + Math.exp(-odds)));
    }

    /** The chance of a draw, given {@link Evaluator#drawLogOdds}. Half of it is part of each side's win rate. */
    public double drawChance(double winRate, double drawLogOdds) {
        return 2 * Math.min(winRate, 1 - winRate) / (1 + Math.exp(-drawLogOdds - drawShift));
    }
}
