package fivefold.engine.builtin.board;

import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * What each cross is worth, kept with its threat in one {@code long}, so that a board needs one look-up for a changed
 * cell and one addition to keep all its totals. An entry is worked out when first asked for; threads may race to do so,
 * and write the same.
 */
public final class Prices {
    private static final int THREAT_MASK = 15;
    private static final int ALIVE_SHIFT = 13;
    private static final int ALIVE_MASK = (1 << 10) - 1;
    private static final int MOVER_SHIFT = 23;
    private static final int WAITER_SHIFT = 43;
    private static final Map<Rule, Prices> FREE = new ConcurrentHashMap<>();

    private final Rule rule;
    private final Appraiser appraiser;
    private final long[] entries = new long[2 << 16];

    /** Says what a free cell is worth to a side that would make this cross there. */
    @FunctionalInterface
    public interface Appraiser {
        int worth(int side, boolean toMove, int cross, Threat threat);
    }

    public Prices(Rule rule, Appraiser appraiser) {
        this.rule = rule;
        this.appraiser = appraiser;
    }

    /** For a board that is not evaluated. */
    static Prices none(Rule rule) {
        return FREE.computeIfAbsent(rule, any -> new Prices(rule, (side, toMove, cross, threat) -> 0));
    }

    long entry(int side, int cross) {
        long known = entries[(side << 16) | cross];
        return known != 0 ? known : learn(side, cross);
    }

    /** The ordinal of an entry's threat. */
    static int threat(long entry) {
        return ((int) entry & THREAT_MASK) - 1;
    }

    /** In a sum of entries, how many have room for a five. */
    static int alive(long sum) {
        return (int) (sum >>> ALIVE_SHIFT) & ALIVE_MASK;
    }

    static int toMover(long sum) {
        return (int) (sum << (Long.SIZE - WAITER_SHIFT) >> (Long.SIZE - WAITER_SHIFT + MOVER_SHIFT));
    }

    /** Rounding undoes what a negative total below has borrowed. */
    static int toWaiter(long sum) {
        return (int) ((sum + (1L << (WAITER_SHIFT - 1))) >> WAITER_SHIFT);
    }

    private long learn(int side, int cross) {
        Threat threat = Threat.ofCross(cross, rule.restricts(Side.values()[side]));
        boolean alive = IntStream.range(0, Cells.DIRECTIONS)
                .anyMatch(direction -> Pattern.in(cross, direction).isAtLeast(Pattern.ONE));
        long entry = threat.ordinal()
                + 1L
                + (alive ? 1L << ALIVE_SHIFT : 0)
                + ((long) appraiser.worth(side, true, cross, threat) << MOVER_SHIFT)
                + ((long) appraiser.worth(side, false, cross, threat) << WAITER_SHIFT);
        entries[(side << 16) | cross] = entry;
        return entry;
    }
}
