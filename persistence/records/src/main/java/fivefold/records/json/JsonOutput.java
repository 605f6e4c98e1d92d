package fivefold.records.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes values in UTF-8. The methods that take a field and its value leave out an empty one. */
final class JsonOutput implements Closeable {
    private final JsonGenerator generator;
    private final JsonLayout layout;
    private final Map<Move, String> spellings = new HashMap<>();

    JsonOutput(OutputStream out, boolean indented) throws IOException {
        layout = new JsonLayout(indented);
        generator = Json.FACTORY.createGenerator(out).setPrettyPrinter(layout);
    }

    /** The value that the input stands on, as strict JSON on one line. Numbers keep their very digits. */
    static String copyOfValue(JsonInput in) throws IOException, RecordException {
        JsonParser parser = in.parser();
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try (JsonOutput out = new JsonOutput(json, false)) {
            do {
                out.copyToken(parser);
                if (out.depth() > Json.MAX_UNKNOWN_DEPTH) {
                    throw in.limit("limit.nesting");
                }
            } while (out.depth() > 0 && parser.nextToken() != null);
        }
        return json.toString(StandardCharsets.UTF_8);
    }

    private void copyToken(JsonParser parser) throws IOException {
        switch (parser.currentToken()) {
            case START_OBJECT -> startObject(JsonLayout.Flow.ROW);
            case START_ARRAY -> startArray(JsonLayout.Flow.ROW);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json(parser.getText());
            case VALUE_STRING -> text(parser.getText());
            default -> generator.copyCurrentEvent(parser);
        }
    }

    private int depth() {
        return generator.getOutputContext().getNestingDepth();
    }

    void startObject(JsonLayout.Flow flow) throws IOException {
        generator.writeStartObject();
        layout.enter(flow);
    }

    void startArray(JsonLayout.Flow flow) throws IOException {
        generator.writeStartArray();
        layout.enter(flow);
    }

    /** Closes the innermost object or array. */
    void end() throws IOException {
        if (generator.getOutputContext().inArray()) {
            generator.writeEndArray();
        } else {
            generator.writeEndObject();
        }
    }

    void stayInRow() {
        layout.stayInRow();
    }

    JsonOutput name(JsonField field) throws IOException {
        return name(field.key());
    }

    JsonOutput name(String key) throws IOException {
        generator.writeFieldName(key);
        return this;
    }

    void text(String text) throws IOException {
        generator.writeString(text);
    }

    void text(JsonField field, String text) throws IOException {
        if (!text.isEmpty()) {
            name(field).text(text);
        }
    }

    void texts(JsonField field, Map<?, String> texts) throws IOException, RecordException {
        if (texts.isEmpty()) {
            return;
        }
        name(field).startObject(JsonLayout.Flow.ROW);
        for (Map.Entry<?, String> entry : texts.entrySet()) {
            String key = entry.getKey().toString();
            if (!Limits.fitsComment(key) || !Limits.fitsComment(entry.getValue())) {
                throw new RecordException(Json.TEXT.get("limit.text"));
            }
            // The parser takes half a surrogate pair in a text, but not in a name.
            if (!StandardCharsets.UTF_8.newEncoder().canEncode(key)) {
                throw new RecordException(Json.TEXT.get("foreign.notUnicode"));
            }
            name(key).text(entry.getValue());
        }
        end();
    }

    void move(Move move) throws IOException {
        text(spellings.computeIfAbsent(move, Move::toString));
    }

    void points(List<Point> points) throws IOException {
        startArray(JsonLayout.Flow.ROW);
        for (Point point : points) {
            move(point);
        }
        end();
    }

    void points(JsonField field, List<Point> points) throws IOException {
        if (!points.isEmpty()) {
            name(field).points(points);
        }
    }

    void number(long number) throws IOException {
        generator.writeNumber(number);
    }

    void number(BigDecimal number) throws IOException {
        json(number.stripTrailingZeros().toPlainString());
    }

    void flag(JsonField field, boolean isSet) throws IOException {
        if (isSet) {
            generator.writeBooleanField(field.key(), true);
        }
    }

    /** A value that is JSON already. */
    void json(String json) throws IOException {
        generator.writeRawValue(json);
    }

    @Override
    public void close() throws IOException {
        generator.close();
    }
}
