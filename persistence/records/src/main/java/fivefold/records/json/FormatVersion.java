package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordSource;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The version of the format. A record from a later one may mean anything, so it is neither read nor replaced. */
final class FormatVersion {
    static final int CURRENT = 1;

    private static final Pattern LEADING_NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    private FormatVersion() {}

    /** Checks the value of a {@code version} field. */
    static void read(JsonInput in) throws IOException, RecordException {
        String version = in.word();
        if (numberOf(version) != CURRENT) {
            refuseIfNewer(version);
            throw in.fault("version.unknown", Messages.excerpt(version), CURRENT);
        }
    }

    /** Looks through a record for nothing but its version, whatever else may be wrong with it. */
    static void refuseIfNewer(RecordSource source) throws IOException, RecordException {
        try (Reader text = Texts.skim(source);
                JsonParser parser = Json.FACTORY.createParser(text)) {
            refuseIfNewer(find(parser));
        }
    }

    private static String find(JsonParser parser) throws IOException {
        try {
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            while (isObject && parser.nextToken() == JsonToken.FIELD_NAME) {
                parser.nextToken();
                if (JsonField.find(parser.currentName()) == JsonField.VERSION) {
                    return parser.getText();
                }
                parser.skipChildren();
            }
            return "";
        } catch (JsonProcessingException brokenBeforeAnyVersion) {
            return "";
        }
    }

    private static void refuseIfNewer(String version) throws RecordException {
        if (numberOf(version) > CURRENT) {
            throw new RecordException(Json.TEXT.get("version.newer", Messages.excerpt(version), CURRENT));
        }
    }

    private static double numberOf(String version) {
        Matcher number = LEADING_NUMBER.matcher(version.strip());
        return number.lookingAt() ? Double.parseDouble(number.group()) : 0;
    }
}
