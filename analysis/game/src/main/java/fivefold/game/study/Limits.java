package fivefold.game.study;

import java.nio.charset.StandardCharsets;

/** The most that Fivefold holds. Readers, writers and edits all keep to these, so whatever is saved reopens. */
public final class Limits {
    public static final long FILE_BYTES = 512L << 20;
    public static final int MOVES = 20_000_000;

    /** In UTF-8. It bounds every other single text too. */
    public static final int COMMENT_BYTES = 1 << 20;

    private Limits() {}

    public static boolean fitsComment(String text) {
        return text.length() <= COMMENT_BYTES / 3
                || (text.length() <= COMMENT_BYTES && text.getBytes(StandardCharsets.UTF_8).length <= COMMENT_BYTES);
    }
}
