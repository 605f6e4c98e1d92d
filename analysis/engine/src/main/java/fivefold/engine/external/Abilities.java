package fivefold.engine.external;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a trial run showed of an engine.
 *
 * @param identity its name and version as it gives them, or ""
 * @param scores whether it said how good its move is
 * @param ranksMoves whether it gives several lines, and can be kept to chosen points
 * @param log the conversation
 */
public record Abilities(String identity, boolean scores, boolean ranksMoves, String log) {
    private static final Pattern FIELD = Pattern.compile("\\b(?:name|version)=\"([^\"]*)\"");

    static String identityIn(String about) {
        String fields =
                FIELD.matcher(about).results().map(field -> field.group(1)).collect(Collectors.joining(" "));
        return ReplyWait.excerpt(fields.isEmpty() ? about : fields);
    }
}
