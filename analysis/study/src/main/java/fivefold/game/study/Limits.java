package fivefold.game.study;

import java.nio.charset.StandardCharsets;

/** The most that Fivefold holds. Readers, writers and edits all keep to these, so whatever is saved reopens. */
public final class Limits {
    /** The largest file, and the most that a compressed one may unpack to: 512 MiB. */
    public static final long FILE_BYTES = 512L << 20;

    /** The most moves in one study, over all its chapters and variations. */
    public static final int MOVES = 20_000_000;

    /** The longest comment, in UTF-8. It bounds every other single text too. */
    public static final int COMMENT_BYTES = 1 << 20;

    private Limits() {}

    /** Whether the text takes at most {@link #COMMENT_BYTES} in UTF-8. */
    public static boolean fitsComment(String text) {
        return text.length() <= COMMENT_BYTES / 3
                || (text.length() <= COMMENT_BYTES && text.getBytes(StandardCharsets.UTF_8).length <= COMMENT_BYTES);
    }
}
