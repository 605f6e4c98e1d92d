package fivefold.formats.sgf;

import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.util.List;
import java.util.Locale;

/**
 * A name and its values.
 *
 * @param values with their escapes, as those tell a colon that divides a value from one that is text
 */
record Property(String name, List<String> values, SgfInput.Place place) {
    private static final int EXCERPT_CHARACTERS = 20;

    static String escaped(String text) {
        // A byte-order mark that began a line would be taken for the file's.
        return text.replace("\\", "\\\\").replace("]", "\\]").replace("\uFEFF", "\\\uFEFF");
    }

    static String unescaped(String value) {
        if (value.indexOf('\\') < 0) {
            return value;
        }
        StringBuilder text = new StringBuilder(value.length());
        boolean escaping = false;
        for (int i = 0; i < value.length(); i++) {
            char character = value.charAt(i);
            escaping = character == '\\' && !escaping;
            if (!escaping) {
                text.append(character);
            }
        }
        return text.toString();
    }

    /** The values as one text, a line each. */
    String text() throws RecordException {
        return limited(unescaped(values.size() == 1 ? values.get(0) : String.join("\n", values)));
    }

    /** The values as a keyword: narrow, in lower case, and without space around it. */
    String word() throws RecordException {
        return wordOf(text());
    }

    static String wordOf(String text) {
        return SgfInput.narrow(text).strip().toLowerCase(Locale.ROOT);
    }

    String limited(String text) throws RecordException {
        if (!Limits.fitsComment(text)) {
            throw Refusals.textTooLong(place.inWords());
        }
        return text;
    }

    boolean isMove() {
        return name.equals("B") || name.equals("W");
    }

    /** The beginning of the property, for a message. */
    String excerpt() {
        String value = values.get(0);
        String shown = value.length() > EXCERPT_CHARACTERS ? value.substring(0, EXCERPT_CHARACTERS) + "…" : value;
        return name + "[" + shown.replaceAll("\\p{Cc}", " ") + "]";
    }
}
