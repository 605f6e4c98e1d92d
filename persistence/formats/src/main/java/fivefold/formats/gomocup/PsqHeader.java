package fivefold.formats.gomocup;

import fivefold.formats.games.TextLine;
import fivefold.records.RecordException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a Piskvork game.
 *
 * @param byEngines whether a player has a level, as both have in the Gomocup server's files
 * @param beginner which of the two names had Black, from 0, except in the server's files
 */
record PsqHeader(int size, boolean byEngines, int beginner) {
    private static final Pattern OPENING = Pattern.compile("piskvorky\\s*+\\d");
    private static final Pattern FORM = Pattern.compile("piskvorky *+(\\d{1,9}) *+[x×] *+(\\d{1,9})"
            .concat("(?: *+[,;]? *+(\\d++)(?: *+[-:] *+(\\d++)(?: *+[,;] *+([01]))?)?)?[,; ]*+")
            .replace(" *+", "\\s*+"));

    static boolean opens(TextLine line) {
        return OPENING.matcher(line.plain()).lookingAt();
    }

    /** Null if the line is damaged. A board that Fivefold does not have is refused. */
    static @Nullable PsqHeader of(TextLine line) throws RecordException {
        Matcher header = FORM.matcher(line.plain());
        if (!header.matches()) {
            return null;
        }
        int size = Integer.parseInt(header.group(1));
        if (size != Integer.parseInt(header.group(2))) {
            throw line.fault(PsqFormat.TEXT.get("psq.notSquare", header.group(1), header.group(2)));
        }
        boolean byEngines = header.group(4) != null && !(header.group(3) + header.group(4)).equals("00");
        return new PsqHeader(size, byEngines, "1".equals(header.group(5)) ? 1 : 0);
    }

    /** Two people, of whom the first began: with a level, Piskvork would start an engine on opening the file. */
    static String written(int size) {
        return "Piskvorky " + size + "x" + size + ", 0:0, 0";
    }
}
