package fivefold.formats.yixin;

import fivefold.formats.tree.Comments;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * What is stored about a position.
 *
 * @param labels by {@linkplain DbKey#cellOf cell}, in the orientation of the key
 */
record DbValue(DbNumbers figures, SortedMap<Integer, String> labels, String comment) {
    static final DbValue NONE = new DbValue(DbNumbers.NONE, Collections.emptySortedMap(), "");
    static final int MOST_TEXT_BYTES = 0xFFFF - DbNumbers.BYTES;

    private static final String LABELS_FOLLOW = "@BTXT@";
    private static final int RADIX = 36;

    /** {@code onStray} hears of each label that has no coordinates, or those of another. */
    static DbValue of(DbNumbers figures, String text, Runnable onStray) {
        if (!text.startsWith(LABELS_FOLLOW)) {
            return text.isEmpty() && figures.equals(DbNumbers.NONE)
                    ? NONE
                    : new DbValue(figures, NONE.labels, Comments.storable(text));
        }
        int end = text.indexOf(Comments.TITLE_END);
        SortedMap<Integer, String> labels = new TreeMap<>();
        text.substring(LABELS_FOLLOW.length(), end < 0 ? text.length() : end)
                .replace("\0", "")
                .lines()
                .forEach(line -> {
                    if (!line.isEmpty() && !addLabel(line, labels)) {
                        onStray.run();
                    }
                });
        return new DbValue(figures, labels, end < 0 ? "" : Comments.storable(text.substring(end + 1)));
    }

    /** A label without the characters that would end it. */
    static String storable(String label) {
        return Comments.storable(label).replace('\n', ' ');
    }

    private static boolean addLabel(String line, Map<Integer, String> labels) {
        int x = Character.digit(line.charAt(0), RADIX);
        int y = line.length() < 2 ? -1 : Character.digit(line.charAt(1), RADIX);
        if (x < 0 || y < 0) {
            return false;
        }
        String label = line.substring(2);
        return label.isEmpty()
                || labels.computeIfAbsent(x << 8 | y, cell -> label).equals(label);
    }

    String text() {
        if (labels.isEmpty() && !comment.startsWith(LABELS_FOLLOW)) {
            return comment;
        }
        StringJoiner text =
                new StringJoiner("\n", LABELS_FOLLOW, comment.isEmpty() ? "" : Comments.TITLE_END + comment);
        labels.forEach((cell, label) -> text.add(digit(cell >> 8) + digit(cell & 0xFF) + label));
        return text.toString();
    }

    /** The text, cut between two characters if there is no room for it all. */
    byte[] textIn(Charset encoding) {
        String text = text();
        byte[] whole = text.getBytes(encoding);
        if (whole.length <= MOST_TEXT_BYTES) {
            return whole;
        }
        ByteBuffer room = ByteBuffer.allocate(MOST_TEXT_BYTES);
        encoding.newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .encode(CharBuffer.wrap(text), room, true);
        return Arrays.copyOf(room.array(), room.position());
    }

    /** Comments are joined. Where figures or labels differ, these stay, and {@code onConflict} is told. */
    DbValue with(DbValue other, Runnable onConflict) {
        SortedMap<Integer, String> all = new TreeMap<>(other.labels);
        all.putAll(labels);
        DbNumbers kept = figures.equals(DbNumbers.NONE) ? other.figures : figures;
        if (!all.entrySet().containsAll(other.labels.entrySet())
                || !(other.figures.equals(DbNumbers.NONE) || other.figures.equals(kept))) {
            onConflict.run();
        }
        boolean complete =
                comment.length() > MOST_TEXT_BYTES || other.comment.isEmpty() || comment.equals(other.comment);
        return new DbValue(kept, all, complete ? comment : comment + (comment.isEmpty() ? "" : "\n\n") + other.comment);
    }

    private static String digit(int coordinate) {
        return Integer.toString(coordinate, RADIX).toUpperCase(Locale.ROOT);
    }
}
