package fivefold.formats.tree;

/** Turns the comments of RenLib and of the programs that took over its habits into plain lines. */
public final class Comments {
    /** Ends a comment's title. Converters leave it in SGF files and databases. */
    public static final char TITLE_END = '\b';

    private Comments() {}

    public static boolean lacksTitle(String stored) {
        return !stored.isEmpty() && stored.charAt(0) == TITLE_END;
    }

    /** The title, if there is one, becomes the first line, and every line ends in a line feed. */
    public static String plain(String stored) {
        return stored.substring(lacksTitle(stored) ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace(TITLE_END, '\n');
    }

    /** A comment without the characters that these formats take for the end of a text or of its title. */
    public static String storable(String comment) {
        return comment.replace("\0", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace(TITLE_END, '\n');
    }
}
