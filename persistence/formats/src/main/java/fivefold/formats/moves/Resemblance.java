package fivefold.formats.moves;

import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How much some lines look like move text. It takes a move for each line of other text: prose may mention A4 paper. */
final class Resemblance {
    /** Lines of formats that quote moves just as these are written. */
    private static final Pattern FOREIGN = Pattern.compile(
            "\\[\\s*+\"|<[?!]|<database|piskvorky\\s|\\(;|\\{\\s*+(?:[\"'{\\[]|(?:moves|rule|size|title|format|version|chapters)\\s*+:)"
                    + "|(?:[a-o][1-9a-f] *+, *+)++\\*\\*");

    private static final Pattern TAG = Pattern.compile("\\[\\w++\\s++\"");
    private static final Pattern NO_TEXT = Pattern.compile("[\\p{Cc}\\uFFFD&&[^\\s]]");

    private int moves;
    private int others;
    private int pairs;
    private boolean hasPosition;
    private boolean annotated;
    private boolean bare = true;

    private Resemblance() {}

    static RecordFormat.Match of(List<TextLine> head) {
        if (head.isEmpty()
                || head.get(0).text().equals("{")
                || head.stream().anyMatch(line -> FOREIGN.matcher(line.plain()).lookingAt())) {
            return RecordFormat.Match.NO;
        }
        if (head.size() == 1 && SiteLink.isAddress(head.get(0))) {
            // Even without moves, it deserves a message of its own.
            return RecordFormat.Match.POSSIBLE;
        }
        Resemblance seen = new Resemblance();
        try {
            seen.read(head);
        } catch (IOException | RecordException impossible) {
            throw new IllegalStateException("The head is in memory, and shorter than any limit", impossible);
        }
        if (!seen.hasPosition && seen.moves + seen.pairs < Math.max(1, seen.others)) {
            return RecordFormat.Match.NO;
        }
        if (head.stream().anyMatch(line -> TAG.matcher(line.plain()).lookingAt())) {
            // Games under such tags are PlayOK's, but those have no comments or variations.
            boolean typed = seen.annotated
                    && seen.others == 0
                    && head.stream().noneMatch(line -> line.plain().matches(".*(playok|kurnik|gametype).*"));
            return typed ? RecordFormat.Match.CERTAIN : RecordFormat.Match.NO;
        }
        // A JSON record is certain of all that begins with a brace, so a comment there must be as certain.
        boolean commented = head.get(0).text().startsWith("{");
        // The last line of the head may be cut short.
        return commented || (seen.bare && seen.others <= 1) ? RecordFormat.Match.CERTAIN : RecordFormat.Match.POSSIBLE;
    }

    private void read(List<TextLine> head) throws IOException, RecordException {
        TextLines lines = new TextLines(Reader.nullReader());
        lines.putBack(head);
        Map<Long, TextLine> byNumber = head.stream().collect(Collectors.toMap(TextLine::number, line -> line));
        Passages passages = new Passages(lines);
        for (Passage next = passages.next(false); next != null; next = passages.next(moves > 0)) {
            if (next instanceof MoveLine line) {
                add(line, byNumber.getOrDefault(line.number(), head.get(0)));
            } else if (next instanceof Passage.Given given) {
                hasPosition |= !NO_TEXT.matcher(given.line().text()).find();
                bare &= !given.open();
            } else {
                pairs += next instanceof Passage.Numbers ? 1 : 0;
                others += next instanceof Passage.Text text && TextHeading.isWords(text.line()) ? 1 : 0;
                bare = false;
            }
        }
    }

    private void add(MoveLine line, TextLine source) {
        boolean binary = line.notes().stream()
                .anyMatch(at -> at.note() instanceof Note.Comment comment
                        && NO_TEXT.matcher(comment.text()).find());
        moves += binary || isChance(line, source) ? 0 : line.moves().size();
        hasPosition |= LineParser.hasTwoLists(source);
        others += line.fault().isEmpty() ? 0 : 1;
        annotated |= line.notes().stream().anyMatch(at -> !(at.note() instanceof Note.Colour));
        bare &= line.label().isEmpty()
                && line.remarks().isEmpty()
                && line.notes().isEmpty();
    }

    /** Chess, or a hexadecimal number, begins with a few moves and then breaks again and again. */
    private static boolean isChance(MoveLine parsed, TextLine line) {
        return !parsed.fault().isEmpty()
                && parsed.moves().size() < LineParser.SURE_RUN
                && !line.plain().matches("(?s)(?:1\\. ?)?h8\\W{0,3}[a-z]\\d.*")
                && Tokenizer.tokensOf(line.plain(), false).stream()
                                .filter(Token::isText)
                                .count()
                        > 1;
    }
}
