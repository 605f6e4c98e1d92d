package fivefold.formats.moves;

import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.records.RecordFormat;
import java.util.List;
import java.util.regex.Pattern;

/** How much some lines look like move text. It takes a move for each line of other text: prose may mention A4 paper. */
final class Resemblance {
    /** Lines of formats that quote moves just as these are written. */
    private static final Pattern FOREIGN = Pattern.compile("\\[\\s*+\"|\\[\\w++\\s++\"|<[?!]|<database|piskvorky\\s");

    private int moves;
    private int others;
    private boolean hasDiagram;
    private boolean bare = true;

    private Resemblance() {}

    static RecordFormat.Match of(List<Line> lines) {
        if (lines.stream()
                .anyMatch(line -> Lines.opensOtherFormat(line)
                        || FOREIGN.matcher(line.plain()).lookingAt())) {
            return RecordFormat.Match.NO;
        }
        if (lines.size() == 1 && Link.isAddress(lines.get(0))) {
            // Even without moves, it deserves a message of its own.
            return RecordFormat.Match.POSSIBLE;
        }
        Resemblance seen = new Resemblance();
        lines.forEach(seen::add);
        if (!seen.hasDiagram && seen.moves < Math.max(1, seen.others)) {
            return RecordFormat.Match.NO;
        }
        // The last line of the head may be cut short.
        return seen.bare && seen.others <= 1 ? RecordFormat.Match.CERTAIN : RecordFormat.Match.POSSIBLE;
    }

    private void add(Line line) {
        if (Stones.opens(line) || !Link.in(line).isEmpty()) {
            hasDiagram = true;
            return;
        }
        MoveLine parsed = LineParser.parse(line, moves > 0);
        if (parsed == null) {
            others += Heading.isWords(line) ? 1 : 0;
            bare = false;
        } else {
            moves += isChance(parsed, line) ? 0 : parsed.moves().size();
            others += parsed.fault().isEmpty() ? 0 : 1;
            bare &= parsed.label().isEmpty() && parsed.comment().isEmpty() && !parsed.hasSigns();
        }
    }

    /** Chess, or a hexadecimal number, begins with a few moves and then breaks again and again. */
    private static boolean isChance(MoveLine parsed, Line line) {
        return !parsed.fault().isEmpty()
                && parsed.moves().size() < LineParser.SURE_RUN
                && Token.in(line.plain()).stream().filter(Token::isText).count() > 1;
    }
}
