package fivefold.engine.builtin.board;

import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One rule's answers to "what would a stone make here?", from a window to a pattern and from a cross to a threat. */
public final class PatternTable {
    private static final Map<Rule, PatternTable> BY_RULE = new ConcurrentHashMap<>();

    private final ArmKinds arms;
    private final byte[] patterns;
    private final byte[] blackOutlooks;
    private final byte[] whiteOutlooks;

    private PatternTable(Rule rule) {
        arms = new ArmKinds(rule);
        patterns = PatternClassifier.classifyAll(rule, arms);
        blackOutlooks = Outlooks.ofCrosses(rule.restricts(Side.BLACK));
        whiteOutlooks = Outlooks.ofCrosses(rule.restricts(Side.WHITE));
    }

    public static PatternTable of(Rule rule) {
        return BY_RULE.computeIfAbsent(rule, PatternTable::new);
    }

    /** The bits of a window that can change its pattern. */
    int relevantPlaces() {
        return arms.relevantPlaces;
    }

    /** The ordinal of the pattern that a stone in the middle of the window makes. */
    public int pattern(int side, int window) {
        return patterns[arms.index(side, window)];
    }

    /** Both sides' patterns in one look: Black's in the low half and White's in the high half. */
    int patterns(int window) {
        int indexes = arms.indexes(window);
        return patterns[indexes & 0xFFFF] | (patterns[indexes >>> 16] << 16);
    }

    /** The ordinal of the threat that a cross amounts to. */
    int threat(int side, int cross) {
        return Outlooks.threatIn((side == Board.BLACK ? blackOutlooks : whiteOutlooks)[cross]);
    }

    /** The {@link Outlooks} of both sides' crosses, which are in the low and the high half: a byte for each side. */
    int outlooks(int crosses) {
        return blackOutlooks[crosses & 0xFFFF] | (whiteOutlooks[crosses >>> 16] << Byte.SIZE);
    }
}
