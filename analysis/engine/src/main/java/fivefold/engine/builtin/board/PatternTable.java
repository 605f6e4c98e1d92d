package fivefold.engine.builtin.board;

import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * One rule's answers to "what would a stone make here?", from a window to a pattern and from a cross to a threat.
 *
 * <p>An entry is worked out when first asked for, so a table costs next to nothing to open. Threads share it without
 * locks: an entry is one byte, any thread would write the same answer, and one that is lost is worked out again.
 */
public final class PatternTable {
    private static final Map<Rule, PatternTable> BY_RULE = new ConcurrentHashMap<>();
    private static final Side[] SIDES = Side.values();
    private static final int FIVE_REACH = 4;
    private static final int ALIVE_BIT = 4;

    private final Rule rule;
    private final int relevantPlaces;

    // Both hold ordinals plus one, leaving zero for "unknown". A pattern entry has four bits for each side.
    private final byte[] patterns = new byte[Window.INDEXES];
    private final byte[] outlooks = new byte[2 << 16];

    private PatternTable(Rule rule) {
        this.rule = rule;
        this.relevantPlaces = Window.within(rule == Rule.FREESTYLE ? FIVE_REACH : Window.REACH);
    }

    public static PatternTable of(Rule rule) {
        return BY_RULE.computeIfAbsent(rule, PatternTable::new);
    }

    /** The bits of a window that can change its pattern. */
    int relevantPlaces() {
        return relevantPlaces;
    }

    /** The ordinal of the pattern that a stone in the middle of the window makes. */
    public int pattern(int side, int window) {
        int known = (patterns[Window.index(window & relevantPlaces)] >>> (4 * side)) & 15;
        return known != 0 ? known - 1 : learnPattern(side, window & relevantPlaces);
    }

    /** Both sides' patterns in one look: Black's in the low half and White's in the high half. */
    int patterns(int window) {
        int entry = patterns[Window.index(window & relevantPlaces)];
        int black = (entry & 15) - 1;
        int white = ((entry >>> 4) & 15) - 1;
        return (black | white) >= 0 ? black | (white << 16) : learnPatterns(window);
    }

    /** The ordinal of the threat that a cross amounts to. */
    int threat(int side, int cross) {
        return threatIn(outlook(side, cross));
    }

    /** A cross's threat, together with whether it has room for a five. */
    int outlook(int side, int cross) {
        int known = outlooks[(side << 16) | cross];
        return known != 0 ? known - 1 : learnOutlook(side, cross);
    }

    static int threatIn(int outlook) {
        return outlook & ((1 << ALIVE_BIT) - 1);
    }

    /** 1 if there is room for a five, and else 0. */
    static int aliveIn(int outlook) {
        return outlook >>> ALIVE_BIT;
    }

    private int learnPatterns(int window) {
        return pattern(Board.BLACK, window) | (pattern(Board.WHITE, window) << 16);
    }

    private int learnOutlook(int side, int cross) {
        boolean alive = IntStream.range(0, Cells.DIRECTIONS)
                .anyMatch(direction -> Pattern.in(cross, direction).isAtLeast(Pattern.ONE));
        int outlook = Threat.ofCross(cross, rule.restricts(SIDES[side])).ordinal() | (alive ? 1 << ALIVE_BIT : 0);
        outlooks[(side << 16) | cross] = (byte) (outlook + 1);
        return outlook;
    }

    private int learnPattern(int side, int window) {
        int plain = hideBeyondBlock(side, hideBeyondBlock(side, window, -1), 1) & relevantPlaces;
        int pattern = plain == window ? classify(side, window).ordinal() : pattern(side, plain);
        patterns[Window.index(window)] |= (byte) ((pattern + 1) << (4 * side));
        return pattern;
    }

    /** Nothing behind an opposing stone matters, so a few thousand windows stand for all the others. */
    private int hideBeyondBlock(int side, int window, int step) {
        for (int offset = step; Math.abs(offset) <= Window.REACH; offset += step) {
            if (Window.at(window, offset) == Window.stoneOf(side ^ 1)) {
                // Only Caro tells a stone from the edge.
                return Window.withEdgeFrom(window, rule == Rule.CARO ? offset + step : offset, step);
            }
        }
        return window;
    }

    /** A pattern short of five is defined by the best that one more stone makes of it. */
    private Pattern classify(int side, int window) {
        int first = end(side, window, -1);
        int last = end(side, window, 1);
        int length = last - first + 1;
        int caps = cap(side, window, first - 1) + cap(side, window, last + 1);
        if (length >= 5) {
            return rule.wins(SIDES[side], length, caps) ? Pattern.FIVE : length > 5 ? Pattern.OVERLINE : Pattern.DEAD;
        }
        Pattern best = Pattern.DEAD;
        int ways = 0;
        for (int offset = -FIVE_REACH; offset <= FIVE_REACH; offset++) {
            if (offset != 0 && Window.isFree(window, offset)) {
                Pattern implied = oneShortOf(side, Pattern.of(pattern(side, Window.with(window, offset, side))));
                if (implied.isAtLeast(best)) {
                    ways = implied == best ? ways + 1 : 1;
                    best = implied;
                }
            }
        }
        return switch (best) {
            case FOUR ->
                ways < 2 || canBeCapped(side, window) ? best : length == 4 ? Pattern.OPEN_FOUR : Pattern.DOUBLE_FOUR;
            case OPEN_THREE -> ways < 2 ? best : Pattern.WIDE_THREE;
            case OPEN_TWO -> ways < 3 ? best : Pattern.WIDE_TWO;
            default -> best;
        };
    }

    private Pattern oneShortOf(int side, Pattern next) {
        return switch (next) {
            case FIVE -> Pattern.FOUR;
            case OPEN_FOUR -> Pattern.OPEN_THREE;
            case DOUBLE_FOUR -> rule.restricts(SIDES[side]) ? Pattern.THREE : Pattern.OPEN_THREE;
            case FOUR -> Pattern.THREE;
            case WIDE_THREE, OPEN_THREE -> Pattern.OPEN_TWO;
            case THREE -> Pattern.TWO;
            case WIDE_TWO, OPEN_TWO -> Pattern.OPEN_ONE;
            case TWO, OPEN_ONE, ONE -> Pattern.ONE;
            case OVERLINE, DEAD -> Pattern.DEAD;
        };
    }

    /** Two winning points are not always enough: in Caro, a stone on one of them can also cap the other five. */
    private boolean canBeCapped(int side, int window) {
        for (int offset = -Window.REACH; rule == Rule.CARO && offset <= Window.REACH; offset++) {
            if (offset != 0
                    && Window.isFree(window, offset)
                    && pattern(side, Window.with(window, offset, side ^ 1)) < Pattern.FOUR.ordinal()) {
                return true;
            }
        }
        return false;
    }

    private static int end(int side, int window, int step) {
        int offset = 0;
        while (Math.abs(offset) < Window.REACH && Window.at(window, offset + step) == Window.stoneOf(side)) {
            offset += step;
        }
        return offset;
    }

    private static int cap(int side, int window, int offset) {
        return Math.abs(offset) <= Window.REACH && Window.at(window, offset) == Window.stoneOf(side ^ 1) ? 1 : 0;
    }
}
