package fivefold.records.results;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.GameException;
import fivefold.game.PositionKey;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.lessons.Answered;
import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One result as text, which is understood only once the version is known. */
record ResultRow(@Nullable JsonLocation place, Map<String, String> fields) {
    private static final Messages TEXT = Messages.of(ResultRow.class);

    static void writeFields(Answered result, JsonGenerator json) throws IOException {
        json.writeStringField("lesson", result.lesson());
        json.writeNumberField("questions", result.questions());
        json.writeStringField(
                "question", HexFormat.of().toHexDigits(result.question().value()));
        json.writeStringField("title", result.title());
        json.writeNumberField("hints", result.hints());
        json.writeStringField("wrong", Notation.spaced(result.wrong()));
        json.writeBooleanField("unaided", result.unaided());
        json.writeBooleanField("solved", result.solved());
        json.writeStringField("when", result.when().toString());
    }

    static ResultRow read(JsonParser json) throws IOException {
        ResultRow row = new ResultRow(json.currentTokenLocation(), new HashMap<>());
        boolean isObject = json.isExpectedStartObjectToken();
        while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            json.nextToken();
            row.fields.put(field, json.skipChildren().getValueAsString(""));
        }
        json.skipChildren();
        return row;
    }

    /** For a file that names the place itself. */
    ResultRow unplaced() {
        return new ResultRow(null, fields);
    }

    Answered result() throws RecordException {
        Map<String, Boolean> flags = Map.of("true", true, "false", false);
        return new Answered(
                value("lesson", text -> text),
                value("questions", Integer::valueOf),
                value("question", text -> new PositionKey(Long.parseUnsignedLong(text, 16))),
                value("title", text -> text),
                value("hints", Integer::valueOf),
                value("wrong", Notation::parsePoints),
                value("unaided", flags::get),
                value("solved", flags::get),
                value("when", Instant::parse));
    }

    <T> T value(String field, Function<String, @Nullable T> parser) throws RecordException {
        String text = fields.get(field);
        T value;
        try {
            value = text == null ? null : parser.apply(text);
        } catch (NumberFormatException | DateTimeParseException | GameException unfit) {
            value = null;
        }
        if (value == null) {
            throw ResultsFile.fault(place, TEXT.get("field", field));
        }
        return value;
    }
}
