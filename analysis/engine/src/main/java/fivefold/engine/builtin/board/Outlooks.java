package fivefold.engine.builtin.board;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** An <em>outlook</em> sums up a cross in a byte: its {@link Threat}, and a bit for each set of cells that it is in. */
final class Outlooks {
    /** There is room for a five. */
    static final int ALIVE_BIT = 4;

    /** It makes a four or a five. */
    static final int FORCING_BIT = 5;

    /** It makes any threat at all, or is a foul. */
    static final int LIVELY_BIT = 6;

    private static final Map<Boolean, byte[]> TABLES = new ConcurrentHashMap<>();

    private Outlooks() {}

    /** The outlook of every cross, for a side that Renju's bans restrict or for one that they do not. */
    static byte[] ofCrosses(boolean restricted) {
        return TABLES.computeIfAbsent(restricted, Outlooks::table);
    }

    static int threatIn(int outlook) {
        return outlook & ((1 << ALIVE_BIT) - 1);
    }

    /** The order of a cross's patterns is of no account, so only a quarter of the entries are worked out. */
    private static byte[] table(boolean restricted) {
        byte[] table = new byte[1 << 16];
        int patterns = Pattern.FIVE.ordinal() + 1;
        for (int high = 0; high < patterns; high++) {
            for (int third = 0; third < patterns; third++) {
                int block = (high << 12) | (third << 8);
                if (high > third) {
                    System.arraycopy(table, (third << 12) | (high << 8), table, block, 1 << 8);
                } else {
                    fill(table, block, restricted);
                }
            }
        }
        return table;
    }

    private static void fill(byte[] table, int block, boolean restricted) {
        for (int second = 0; second <= Pattern.FIVE.ordinal(); second++) {
            for (int first = 0; first <= second; first++) {
                int cross = block | (second << 4) | first;
                table[cross] = of(cross, restricted);
                table[block | (first << 4) | second] = table[cross];
            }
        }
    }

    private static byte of(int cross, boolean restricted) {
        Threat threat = Threat.ofCross(cross, restricted);
        // Only DEAD and OVERLINE, the first two patterns, leave no room.
        boolean alive = (cross & 0xEEEE) != 0;
        return (byte) (threat.ordinal()
                | (alive ? 1 << ALIVE_BIT : 0)
                | (threat.isAtLeast(Threat.FOUR) ? 1 << FORCING_BIT : 0)
                | (threat != Threat.NONE ? 1 << LIVELY_BIT : 0));
    }
}
