package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.notation.Notation;
import fivefold.game.study.Limits;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads values as people type them, and says on which line one is wrong. Each method starts on the first token of its
 * value and stops on the last.
 */
final class JsonInput {
    private static final Pattern ZERO_FRACTION = Pattern.compile("\\.0+$");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d+)?(e[+-]?\\d+)?");

    private final JsonParser parser;
    private final SalvagePoints salvagePoints;

    /** The field whose value is being read, to name in a fault. */
    private JsonField subject = JsonField.MOVES;

    /** Reads one value. */
    interface ValueReader<T> {
        T read() throws IOException, RecordException;
    }

    /** Steps through the fields of one object. It stops at the known ones and sets the others aside. */
    final class Fields {
        private final Set<JsonField> known;
        private final UnknownFields unknown;
        private final Set<JsonField> seen = EnumSet.noneOf(JsonField.class);

        private Fields(Set<JsonField> known, UnknownFields unknown) {
            this.known = known;
            this.unknown = unknown;
        }

        /** Moves to the value of the next known field, or to the end and returns null. A null counts as no value. */
        @Nullable
        JsonField next() throws IOException, RecordException {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                JsonField field = JsonField.find(key);
                parser.nextToken();
                if (field == null || !known.contains(field)) {
                    unknown.keep(key, JsonInput.this);
                } else if (!seen.add(field)) {
                    throw fault("field.twice", field.key());
                } else if (!isAt(JsonToken.VALUE_NULL)) {
                    subject = field;
                    return field;
                }
            }
            return null;
        }
    }

    JsonInput(JsonParser parser) {
        this(parser, new SalvagePoints());
    }

    JsonInput(JsonParser parser, SalvagePoints salvagePoints) {
        this.parser = salvagePoints.closing(parser);
        this.salvagePoints = salvagePoints;
    }

    SalvagePoints salvagePoints() {
        return salvagePoints;
    }

    JsonParser parser() {
        return parser;
    }

    boolean isAt(JsonToken token) {
        return parser.currentToken() == token;
    }

    Fields fields(Set<JsonField> known, UnknownFields unknown) throws RecordException {
        expect(JsonToken.START_OBJECT, "value.object");
        return new Fields(known, unknown);
    }

    /** Moves to the next element of an array, and tells whether there is one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    <T> List<T> list(ValueReader<T> element) throws IOException, RecordException {
        expect(JsonToken.START_ARRAY, "value.list");
        JsonField owner = subject;
        List<T> elements = new ArrayList<>();
        while (nextElement()) {
            subject = owner;
            elements.add(element.read());
        }
        return elements;
    }

    /** An object of texts, with keys that the given function understands. */
    <K> Map<K, String> texts(Function<String, K> keys) throws IOException, RecordException {
        expect(JsonToken.START_OBJECT, "value.object");
        Map<K, String> texts = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            K key = parsed(keys);
            parser.nextToken();
            if (texts.put(key, text()) != null) {
                throw fault("field.twice", Messages.excerpt(key.toString()));
            }
        }
        return texts;
    }

    /** Text exactly as it stands. A number will do: a round or a label is often typed as one. */
    String text() throws IOException, RecordException {
        if (parser.currentToken().isStructStart() || isAt(JsonToken.VALUE_NULL)) {
            throw mismatch("value.text");
        }
        String text = parser.getText();
        if (!Limits.fitsComment(text)) {
            throw limit("limit.text");
        }
        return text;
    }

    /** Text in which case, width and surrounding space mean nothing. */
    String word() throws IOException, RecordException {
        return Normalizer.normalize(text(), Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    <E extends Enum<E>> E choice(Class<E> type) throws IOException, RecordException {
        E choice = Ids.find(type, word());
        choice = choice != null ? choice : Ids.find(type, word().replaceAll("[ -]", ""));
        if (choice == null) {
            throw notOneOf(Ids.choices(type));
        }
        return choice;
    }

    boolean flag() throws IOException, RecordException {
        return switch (word()) {
            case "true" -> true;
            case "false" -> false;
            default -> throw notOneOf("true, false");
        };
    }

    int integer() throws IOException, RecordException {
        long value = count();
        if (value != (int) value) {
            throw mismatch("value.whole");
        }
        return (int) value;
    }

    long count() throws IOException, RecordException {
        try {
            return Long.parseLong(ZERO_FRACTION.matcher(word()).replaceFirst(""));
        } catch (NumberFormatException notWhole) {
            throw mismatch("value.whole");
        }
    }

    double number() throws IOException, RecordException {
        String digits = word();
        if (!NUMBER.matcher(digits).matches()) {
            throw mismatch("value.number");
        }
        return Double.parseDouble(digits);
    }

    double share() throws IOException, RecordException {
        double share = number();
        if (share < 0 || share > 1) {
            throw mismatch("value.share");
        }
        return share;
    }

    /** Points in one text, or in a list of texts. */
    List<Point> points() throws IOException, RecordException {
        if (!isAt(JsonToken.START_ARRAY)) {
            return parsed(Notation::parsePoints);
        }
        return list(() -> parsed(Notation::parsePoint));
    }

    private <T> T parsed(Function<String, T> notation) throws IOException, RecordException {
        try {
            return notation.apply(text());
        } catch (GameException refusal) {
            throw fault("field.fault", subject.key(), refusal.getMessage());
        }
    }

    void expect(JsonToken token, String key) throws RecordException {
        if (!isAt(token)) {
            throw mismatch(key);
        }
    }

    int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    RecordException notOneOf(String choices) throws IOException {
        return fault("value.choice", subject.key(), choices, Messages.excerpt(parser.getText()));
    }

    RecordException mismatch(String key) {
        return fault(key, subject.key());
    }

    RecordException fault(String key, @Nullable Object... arguments) {
        return faultAt(line(), Json.TEXT.get(key, arguments));
    }

    RecordException limit(String key, Object... arguments) {
        salvagePoints.passLimit();
        return fault(key, arguments);
    }

    static RecordException faultAt(int line, @Nullable String reason) {
        return new RecordException(Json.TEXT.get("place.line", line), String.valueOf(reason));
    }
}
