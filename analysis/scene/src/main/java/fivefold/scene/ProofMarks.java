package fivefold.scene;

import fivefold.game.Point;
import java.util.Map;

/**
 * What a board shows of proofs.
 *
 * @param sizes the number of moves that are stored below a continuation
 * @param legend says what the marks mean; may be empty
 */
public record ProofMarks(Map<Point, ProofMark> marks, Map<Point, Long> sizes, String legend) {
    public static final ProofMarks NONE = new ProofMarks(Map.of(), Map.of(), "");

    /** A size in at most four characters, such as "870", "1.2k" or "34k". */
    public static String shortSize(long moves) {
        if (moves < 1000) {
            return Long.toString(moves);
        }
        boolean millions = moves >= 1_000_000;
        long tenths = moves / (millions ? 100_000 : 100);
        return tenths / 10 + (tenths < 100 ? "." + tenths % 10 : "") + (millions ? "M" : "k");
    }
}
