package fivefold.formats.sgf;

import fivefold.game.study.Extras;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Properties on their way into or out of {@link Extras}: those that mean nothing here, and the file's own words for a
 * rule or a result. A key is such as {@code sgf:US}, and its text the escaped values with {@code ][} between them.
 */
final class SgfExtras {
    private static final String PREFIX = "sgf:";
    private static final Pattern KEY = Pattern.compile(PREFIX + "[A-Z0-9]{1," + SgfScanner.LONGEST_NAME + "}");
    private static final String BETWEEN = "][";

    private final Map<String, LimitedText> fields = new LinkedHashMap<>();

    void add(Property property) throws RecordException {
        LimitedText text = fields.computeIfAbsent(PREFIX + property.name(), key -> new LimitedText(BETWEEN));
        for (String value : property.values()) {
            text.add(value, property);
        }
    }

    Extras toExtras() {
        Map<String, String> texts = new LinkedHashMap<>();
        fields.forEach((key, text) -> texts.put(key, text.toString()));
        return texts.isEmpty() ? Extras.NONE : new Extras(texts);
    }

    /** The escaped values by name. Whatever has been typed into a record, they cannot break the file. */
    static Map<String, List<String>> in(Extras extras) {
        Map<String, List<String>> properties = new LinkedHashMap<>();
        extras.fields().forEach((key, text) -> {
            if (KEY.matcher(key).matches()) {
                properties.put(key.substring(PREFIX.length()), valuesIn(text));
            }
        });
        properties.keySet().removeAll(Names.STRUCTURE);
        return properties;
    }

    private static List<String> valuesIn(String text) {
        List<String> values = new ArrayList<>();
        StringBuilder value = new StringBuilder();
        int next = 0;
        while (next < text.length()) {
            char character = text.charAt(next++);
            if (character == '\\' && next < text.length()) {
                value.append(character).append(text.charAt(next++));
            } else if (text.startsWith(BETWEEN, next - 1)) {
                values.add(value.toString());
                value.setLength(0);
                next++;
            } else {
                value.append(character == '\\' || character == ']' ? "\\" : "").append(character);
            }
        }
        values.add(value.toString());
        return values;
    }
}
