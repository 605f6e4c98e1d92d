package fivefold.formats.games;

import fivefold.records.RecordException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/**
 * A line of a text file that is not blank.
 *
 * @param text without the space around it
 * @param plain the same in lower case and without full-width forms, character for character
 * @param afterBlank whether a blank line comes before it
 * @param unended whether the file ends in this line, as one does that is cut off
 */
public record TextLine(long number, String text, String plain, boolean afterBlank, boolean unended) {
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    /** A text as it would be read if it were a line. */
    public static TextLine of(String text) {
        return of(1, text, false, false);
    }

    public static TextLine of(long number, String raw, boolean afterBlank, boolean unended) {
        char[] folded = raw.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = fold(folded[i]);
        }
        String plain = new String(folded).stripTrailing();
        int start = plain.length() - plain.stripLeading().length();
        return new TextLine(number, raw.substring(start, plain.length()), plain.substring(start), afterBlank, unended);
    }

    public static String place(long number) {
        return GameDrafts.TEXT.get("place.line", number);
    }

    public String place() {
        return place(number);
    }

    public RecordException fault(String reason) {
        return new RecordException(place(), reason);
    }

    /** A part of the line, in the same place. */
    public TextLine part(int from, int to) {
        return of(number, text.substring(from, to), afterBlank, unended);
    }

    /** Several lines as one, in the place of the first. */
    public static TextLine joined(List<TextLine> lines) {
        String text = lines.stream().map(TextLine::text).collect(Collectors.joining("\n"));
        return of(lines.get(0).number, text, lines.get(0).afterBlank, lines.get(lines.size() - 1).unended);
    }

    /** The text as it was written of a group that was found in {@link #plain}. */
    public String written(MatchResult match, int group) {
        return text.substring(match.start(group), match.end(group)).strip();
    }

    private static char fold(char written) {
        char narrow = written >= '！' && written <= '～' ? (char) (written - FULL_WIDTH_OFFSET) : written;
        return switch (narrow) {
            case '\u00A0', '\u202F', '\u3000', '\u200B', '\uFEFF', '\u001A' -> ' ';
            case '−' -> '-';
            default -> narrow >= 'A' && narrow <= 'Z' ? Character.toLowerCase(narrow) : narrow;
        };
    }
}
