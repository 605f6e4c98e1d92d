package fivefold.engine.builtin.board;

import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Arrays;

/** Works out the pattern that a stone makes between any two arms. */
final class PatternClassifier {
    private static final Side[] SIDES = Side.values();
    private static final int FIVE_REACH = 4;
    private static final byte UNKNOWN = -1;

    private final Rule rule;
    private final ArmKinds arms;
    private final byte[] patterns = new byte[ArmKinds.INDEXES];

    private PatternClassifier(Rule rule, ArmKinds arms) {
        this.rule = rule;
        this.arms = arms;
        Arrays.fill(patterns, UNKNOWN);
    }

    /** The ordinal of the pattern at each index that the arms can give. */
    static byte[] classifyAll(Rule rule, ArmKinds arms) {
        PatternClassifier classifier = new PatternClassifier(rule, arms);
        for (int side = Board.BLACK; side <= Board.WHITE; side++) {
            for (int window : arms.plainWindows(side)) {
                classifier.pattern(side, window);
            }
        }
        return classifier.patterns;
    }

    private int pattern(int side, int window) {
        int index = arms.index(side, window);
        if (patterns[index] == UNKNOWN) {
            patterns[index] = (byte) classify(side, arms.plainWindow(index)).ordinal();
        }
        return patterns[index];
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
