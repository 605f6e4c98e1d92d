package fivefold.formats.moves;

import fivefold.formats.games.GameField;
import fivefold.formats.games.ResultText;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.games.Wording;
import fivefold.formats.moves.Token.Kind;
import fivefold.game.Side;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of move text into moves, positions, links and other text. */
final class Passages {
    private static final int MOST_LINES_IN_BRACKETS = 300;
    private static final Pattern CLOSER = Pattern.compile("[})\\]】/]");
    private static final Pattern ONLY_MOVES =
            Pattern.compile("(?:(?:\\d++\\. ?+)?+[a-z]\\d\\d?+[ ,]?+){2,}+(?:" + ResultText.PATTERN + ")?");
    private static final Pattern ENCLOSED_MOVES = Pattern.compile("[^a-z(\\[]*+[(\\[]\\W{0,2}[a-z]\\d");
    private static final Pattern COMMENT = Pattern.compile("//|[;{]");
    private static final Pattern TAG = Pattern.compile("\\[(\\w++)\\s++\"(.*)\"\\s*+]");
    private static final Pattern FIELD = Pattern.compile("([^:=]{1,20}+)[:=]\\s*+(.+)");
    private static final Pattern VARIATION =
            Pattern.compile("(?:variation|var\\.|alternative|or|[变變変]化|变着|或)[^:]{0,4}+:");

    private final TextLines lines;
    private final Deque<Passage> ready = new ArrayDeque<>();
    private Map<String, Side> legend = Map.of();

    /** Whether the last moves were themselves in brackets, so that brackets on the next line hold no variation. */
    private boolean enclosed;

    Passages(TextLines lines) {
        this.lines = lines;
    }

    /**
     * Null at the end.
     *
     * @param amongMoves whether the moves of a game that has not ended come just before
     */
    @Nullable
    Passage next(boolean amongMoves) throws IOException, RecordException {
        while (ready.isEmpty()) {
            TextLine line = lines.next();
            if (line == null) {
                return null;
            }
            sort(line, amongMoves);
        }
        return ready.remove();
    }

    /** The line after the last passage. */
    @Nullable
    TextLine peek() throws IOException, RecordException {
        return lines.peek();
    }

    private void sort(TextLine line, boolean amongMoves) throws IOException, RecordException {
        // A file of millions of bare moves should not pay for all that a line could be.
        if (!ONLY_MOVES.matcher(line.plain()).matches()) {
            Map<String, Side> key = Legend.in(line);
            if (!key.isEmpty()) {
                legend = key;
                return;
            }
            SiteLink.in(line).forEach(link -> ready.add(link.asPassage(line)));
            Passage other = ready.isEmpty() ? otherThanMoves(line, amongMoves) : null;
            if (other != null) {
                ready.add(other);
            }
        }
        if (ready.isEmpty()) {
            ready.add(movesOrText(line, amongMoves));
        }
    }

    private @Nullable Passage otherThanMoves(TextLine line, boolean amongMoves) throws IOException, RecordException {
        Matcher tag = TAG.matcher(line.plain());
        if (tag.matches()) {
            return new Passage.Text(asHeading(line, tag));
        }
        if (CountingOrigin.isPairs(line)) {
            return new Passage.Numbers(line);
        }
        Passage given = StoneFields.at(line, lines);
        given = given != null ? given : TextDiagram.at(line, lines, legend);
        given = given != null || COMMENT.matcher(line.plain()).lookingAt()
                ? given
                : StoneLists.at(line, lines, amongMoves);
        if (given != null) {
            return given;
        }
        Passage footer = amongMoves && !line.afterBlank() ? footerAt(line) : null;
        if (footer != null) {
            return footer;
        }
        if (amongMoves && !line.afterBlank() && !resultIn(line).isEmpty()) {
            return MoveLine.of(line, List.of(), resultIn(line));
        }
        return TextHeading.isField(line) || SiteLink.isAddress(line) ? new Passage.Text(line) : null;
    }

    /** Null if moves follow the fields at once, or they are a result alone or hold for the games below. */
    private @Nullable Passage footerAt(TextLine first) throws IOException, RecordException {
        if (!TextHeading.describesOneGame(first)) {
            return null;
        }
        List<TextLine> fields = new ArrayList<>(List.of(first));
        TextLine next = lines.peek();
        while (next != null
                && !next.afterBlank()
                && TextHeading.describesOneGame(next)
                && fields.size() < GameField.values().length) {
            fields.add(next);
            lines.next();
            next = lines.peek();
        }
        if ((next == null || next.afterBlank())
                && (fields.size() > 1 || resultIn(first).isEmpty())) {
            return new Passage.Footer(fields);
        }
        lines.putBack(fields.subList(1, fields.size()));
        return null;
    }

    /** A tag such as {@code [Black "Ann"]} as a field, or as a comment if there is no such field. */
    private static TextLine asHeading(TextLine line, MatchResult tag) {
        String value = line.written(tag, 2);
        TextLine field = TextLine.of(line.number(), line.written(tag, 1) + ": " + value, line.afterBlank(), false);
        String text =
                value.matches("[-?.*]*+") ? "-" : TextHeading.isField(field) ? field.text() : "{" + field.text() + "}";
        return TextLine.of(line.number(), text, line.afterBlank(), false);
    }

    /** Right under a game's moves, a result is that game's and not the next one's. */
    private static String resultIn(TextLine line) {
        Matcher field = FIELD.matcher(line.plain());
        GameField name = field.matches() ? GameField.named(field.group(1)) : null;
        if (name == GameField.RESULT || name == GameField.WINNER) {
            return Wording.resultInWords(field.group(2)) != null
                            || field.group(2).equals("*")
                    ? field.group(2)
                    : "";
        }
        return LineParser.OUTCOME.matcher(line.plain()).matches() ? line.plain() : "";
    }

    private Passage movesOrText(TextLine first, boolean amongMoves) throws IOException, RecordException {
        TextLine next = lines.peek();
        if (next != null && LineLabel.heads(first, next)) {
            return new Passage.Text(first);
        }
        boolean addsToMoves = amongMoves && !enclosed;
        TextLine line = first;
        List<Token> tokens = Tokenizer.tokensOf(line.plain(), addsToMoves);
        for (TextLine whole = closed(line, tokens); whole != null; whole = closed(line, tokens)) {
            line = whole;
            tokens = Tokenizer.tokensOf(line.plain(), addsToMoves);
        }
        MoveLine moves = LineParser.parse(line, tokens, amongMoves);
        if (moves == null) {
            return new Passage.Text(line);
        }
        if (!moves.isAddition()) {
            enclosed = ENCLOSED_MOVES.matcher(line.plain()).lookingAt()
                    && !moves.moves().isEmpty()
                    && moves.notes().isEmpty();
        }
        boolean variation = amongMoves
                && moves.isNumbered()
                && !moves.countsFromOne()
                && VARIATION.matcher(line.plain()).lookingAt();
        return variation ? MoveLine.of(line, List.of(new Note.Variation(moves)), "") : moves;
    }

    /** A line that leaves a bracket open, with the lines up to the one that closes it; null if there is no such. */
    private @Nullable TextLine closed(TextLine line, List<Token> tokens) throws IOException, RecordException {
        if (tokens.isEmpty()
                || !tokens.get(tokens.size() - 1).is(Kind.UNCLOSED)
                || line.text().lines().count() > MOST_LINES_IN_BRACKETS) {
            return null;
        }
        List<TextLine> parts = new ArrayList<>(List.of(line));
        StringBuilder open = new StringBuilder(tokens.get(tokens.size() - 1).of(line.plain()));
        for (TextLine next = lines.peek();
                next != null
                        && parts.size() <= MOST_LINES_IN_BRACKETS
                        && line.text().length() + open.length() < Limits.COMMENT_BYTES;
                next = lines.peek()) {
            parts.add(next);
            lines.next();
            open.append('\n').append(next.plain());
            if (CLOSER.matcher(next.plain()).find() && Tokenizer.endOfBracket(open.toString(), 0) > 0) {
                return TextLine.joined(parts);
            }
        }
        lines.putBack(parts.subList(1, parts.size()));
        return null;
    }
}
