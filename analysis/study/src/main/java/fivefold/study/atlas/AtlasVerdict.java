package fivefold.study.atlas;

import fivefold.game.Side;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * What the atlas makes of a position.
 *
 * @param value Black's win rate in parts of {@link #WHOLE}. Only a verified proof makes it 0 or the whole.
 * @param support how long the search was that the value rests on, in thousands of nodes; once it is proven, how many
 *     moves the proof has
 */
public record AtlasVerdict(int value, int support) {
    public static final int WHOLE = 10_000;

    /** From here on, a position counts as won. */
    public static final int LEADING = 7_000;

    /** The least value that claims no proof, which a loss has that the engine has seen to be forced. */
    public static final int FORCED_LOSS = 1;

    /** How far from certain an estimate stays. Between that and a proof lie the results that the engine has seen to be forced. */
    public static final int LEAST_ESTIMATE = 10;

    public static final long NODES_A_SUPPORT = 1_000;

    private static final int LIKELY_WIN = 8_500;
    private static final int SURE_WIN = 9_500;
    private static final int SURELY_EVEN = 6_000;
    private static final int SUPPORT_FOR_LIKELY = 900;
    private static final int SUPPORT_FOR_SURE = 15_000;

    /** The surest first. */
    public enum Certainty {
        PROVEN,
        SURE,
        LIKELY,
        DOUBTFUL
    }

    /** The support that a search of so many nodes gives. */
    public static int supportOf(long nodes) {
        return (int) Math.min(Integer.MAX_VALUE, 1 + (nodes - 1) / NODES_A_SUPPORT);
    }

    /** Of proven positions, the winner wants the one with the smallest proof, and the loser that with the largest. */
    public static Comparator<AtlasVerdict> bestFirstFor(Side side) {
        return Comparator.<AtlasVerdict>comparingInt(verdict -> -verdict.valueFor(side))
                .thenComparingInt(verdict ->
                        !verdict.isProven() ? 0 : verdict.isProvenFor(side) ? verdict.support : -verdict.support);
    }

    public int valueFor(Side side) {
        return side == Side.BLACK ? value : WHOLE - value;
    }

    /** How far it is from an even game. */
    public int imbalance() {
        return Math.abs(value - WHOLE / 2);
    }

    public Side leader() {
        return value >= WHOLE / 2 ? Side.BLACK : Side.WHITE;
    }

    public double blackWinRate() {
        return (double) value / WHOLE;
    }

    public boolean isProven() {
        return value == 0 || value == WHOLE;
    }

    public boolean isProvenFor(Side winner) {
        return valueFor(winner) == WHOLE;
    }

    /** Whether a first look found it so lost that it has had neither a search nor a proof. */
    boolean isLostAtSightFor(Side side) {
        return support == 0 && !isProven() && valueFor(side) <= LEAST_ESTIMATE;
    }

    /** The nearest verdict that claims no proof. */
    AtlasVerdict asEstimate() {
        return new AtlasVerdict(Math.max(FORCED_LOSS, Math.min(WHOLE - FORCED_LOSS, value)), support);
    }

    /** Null for an even game. */
    public @Nullable Side winner() {
        return valueFor(leader()) >= LEADING ? leader() : null;
    }

    /** Whether it is near enough to even for an opening after which the opponent chooses the colour. */
    public boolean isBalanced() {
        return valueFor(leader()) <= SURELY_EVEN;
    }

    /** Whether it is balanced, or has had too short a search to say that it is not. */
    public boolean mayBeBalanced() {
        return support < SUPPORT_FOR_LIKELY ? winner() == null : isBalanced();
    }

    public Certainty certainty() {
        int lead = valueFor(leader());
        if (isProven()) {
            return Certainty.PROVEN;
        }
        if (winner() != null) {
            return lead >= SURE_WIN && support > 0
                    ? Certainty.SURE
                    : lead >= LIKELY_WIN ? Certainty.LIKELY : Certainty.DOUBTFUL;
        }
        return isBalanced() && support >= SUPPORT_FOR_SURE
                ? Certainty.SURE
                : support >= SUPPORT_FOR_LIKELY ? Certainty.LIKELY : Certainty.DOUBTFUL;
    }
}
