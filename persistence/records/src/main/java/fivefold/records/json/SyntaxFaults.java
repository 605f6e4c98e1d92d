package fivefold.records.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import fivefold.records.RecordException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says in a player's words why text is not JSON. Jackson tells its faults apart only by their wording. */
final class SyntaxFaults {
    private static final List<Wording> WORDINGS = List.of(
            new Wording("nesting depth", "limit.nesting"),
            new Wording("Illegal unquoted character", "syntax.lineBreak"),
            new Wording("character escape", "syntax.backslash"),
            new Wording("code (?:160|12288|8216|8217|8220|8221|65292|65306)\\b", "syntax.typographic"),
            new Wording("code 96\\b", "syntax.fence"),
            new Wording("Non-standard token '([^']+)", "syntax.notFinite"),
            new Wording("Unrecognized token '([^']{1,20})", "syntax.unquoted"),
            new Wording("expecting comma", "syntax.comma"),
            new Wording("expecting a colon", "syntax.colon"),
            new Wording("close marker '(.)'", "syntax.bracket"),
            new Wording("numeric value", "syntax.number"),
            new Wording("Unexpected character \\('(.)'", "syntax.character"));

    private record Wording(String pattern, String key) {}

    private SyntaxFaults() {}

    static RecordException explain(JsonProcessingException failure, JsonParser parser) {
        return faultAt(Objects.requireNonNullElseGet(failure.getLocation(), parser::currentLocation), reason(failure));
    }

    static RecordException cutOff(JsonParser parser) {
        return faultAt(parser.currentLocation(), Json.TEXT.get("syntax.cutOff"));
    }

    private static RecordException faultAt(JsonLocation at, String reason) {
        return new RecordException(Json.TEXT.get("place.column", at.getLineNr(), at.getColumnNr()), reason);
    }

    private static String reason(JsonProcessingException failure) {
        for (Wording wording : WORDINGS) {
            Matcher found = Pattern.compile(wording.pattern()).matcher(failure.getOriginalMessage());
            if (found.find()) {
                return Json.TEXT.get(wording.key(), found.group(found.groupCount()));
            }
        }
        return Json.TEXT.get(failure instanceof StreamConstraintsException ? "limit.text" : "syntax.other");
    }
}
