package fivefold.formats.moves;

import fivefold.formats.games.GameDraft;
import fivefold.formats.games.GameField;
import fivefold.formats.games.ResultText;
import fivefold.formats.games.Sides;
import fivefold.formats.games.TextLine;
import fivefold.formats.games.TextLines;
import fivefold.formats.games.Wording;
import fivefold.formats.tree.Refusals;
import fivefold.game.GameException;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text above a game: its title, a comment, and fields such as {@code Black: Ann} or {@code size=20}. */
final class TextHeading {
    private static final Pattern FIELD = Pattern.compile("([^:=]{1,20}+)[:=]\\s*+(.+)");
    private static final Set<GameField> FIELDS = EnumSet.range(GameField.BLACK, GameField.ORIGIN);
    private static final Set<GameField> OF_ONE_GAME = EnumSet.range(GameField.BLACK, GameField.WINNER);
    private static final Pattern MOVES = Pattern.compile(
            "(?:1[.)] *+|" + Tokenizer.POINT + "\\W{0,3})" + Tokenizer.POINT + "|" + Tokenizer.POINT + "\\W*+$");
    private static final Pattern NEXT_FIELD =
            Pattern.compile("(?<![\\s,;:=])[\\s,;]++(?=([^\\s,;:=]{1,12}+)\\s*+[:=])");
    private static final Pattern SCORE =
            Pattern.compile("(?<![\\w.:-])(?!\\*)(?:" + ResultText.PATTERN + ")(?![\\w.:-])");
    private static final Pattern ONLY_TURN = Pattern.compile("\\P{L}*+" + Sides.TURN + "\\P{L}*+");
    private static final Pattern SIGNS_AROUND = Pattern.compile("^(?://|;)|[:：]$");

    private final List<String> title = new ArrayList<>();
    private final List<String> comments = new ArrayList<>();
    private final Map<GameInfo.Tag, String> tags = new EnumMap<>(GameInfo.Tag.class);
    private @Nullable Result result;
    private @Nullable Side turn;

    /** A result that names no colour, and may name a player. */
    private String winner = "";

    private String opening = "";
    private @Nullable TextLine firstLine;
    private int length;

    /** Unlike the rest, these three hold for all the games that follow. */
    private @Nullable Rule rule;

    private int size;
    private @Nullable CountingOrigin origin;

    static boolean isField(TextLine line) {
        Matcher parts = FIELD.matcher(line.plain());
        GameField field = parts.matches() ? GameField.named(parts.group(1)) : null;
        if (field == null || !FIELDS.contains(field)) {
            return false;
        }
        return (field != GameField.BLACK && field != GameField.WHITE)
                || !MOVES.matcher(parts.group(2)).lookingAt();
    }

    /** Whether a line is a field that does not hold for all the games that follow. */
    static boolean describesOneGame(TextLine line) {
        Matcher parts = FIELD.matcher(line.plain());
        return isField(line) && parts.matches() && OF_ONE_GAME.contains(GameField.named(parts.group(1)));
    }

    /** Whether a line of text is neither a field nor mere decoration. */
    static boolean isWords(TextLine line) {
        return !isField(line)
                && !isComment(line.text())
                && !TextLines.title(List.of(line.text())).isEmpty();
    }

    /** Whether a line says whose turn it is, and nothing else. */
    static boolean isOnlyTurn(TextLine line) {
        return ONLY_TURN.matcher(line.plain()).matches();
    }

    /** Whether a label says no more than that moves follow. */
    static boolean announcesMoves(String label) {
        return !label.isEmpty() && GameField.named(label.replaceFirst("[:：]$", "")) == GameField.MOVES;
    }

    /** 0 if the text has named none. */
    int size() {
        return size;
    }

    @Nullable
    CountingOrigin origin() {
        return origin;
    }

    /** Null unless it says whose turn it is. */
    @Nullable
    Side turn() {
        return turn;
    }

    boolean hasTitle() {
        return !title.isEmpty() || turn != null;
    }

    void add(TextLine line) throws RecordException {
        int start = 0;
        if (isField(line)) {
            for (Matcher next = NEXT_FIELD.matcher(line.plain()); next.find(); ) {
                if (FIELDS.contains(GameField.named(next.group(1)))) {
                    take(line.part(start, next.start()));
                    start = next.end();
                }
            }
        } else if (TextLines.title(List.of(line.text())).isEmpty()) {
            return;
        }
        take(start == 0 ? line : line.part(start, line.text().length()));
    }

    /** Whether it names a player, an event or the like. */
    boolean hasTags() {
        return !tags.isEmpty();
    }

    /** Gives a game this heading, which is then used up. */
    void head(GameDraft game, String label, Runnable whenResultIsUnclear) {
        title.add(announcesMoves(label) ? "" : label);
        game.title(TextLines.title(title));
        comments.forEach(game::introduce);
        tags.forEach(game::tag);
        game.result(result != null ? result : resultByName());
        if (result == null
                && resultByName() == null
                && (!winner.isEmpty()
                        || SCORE.matcher(TextLine.of(game.title()).plain()).find())) {
            whenResultIsUnclear.run();
        }
        game.openingRule(opening.isEmpty() ? Wording.openingOf(game.title()) : opening);
        Rule titled = Wording.ruleInTitle(game.title());
        if (rule != null) {
            game.rule(rule);
        } else if (titled != null) {
            game.assume(titled);
        }
        winner = "";
        title.clear();
        comments.clear();
        tags.clear();
        result = null;
        turn = null;
        opening = "";
        firstLine = null;
        length = 0;
    }

    /** Warns of text that no game has followed. */
    void reportUnused(RecordSink sink) {
        if (firstLine != null) {
            sink.warn(MoveTextFormat.TEXT.get(
                    hasTags() ? "fields.unused" : "text.unused",
                    firstLine.place(),
                    Messages.excerpt(firstLine.text())));
        }
    }

    private void take(TextLine line) throws RecordException {
        Matcher parts = FIELD.matcher(line.plain());
        GameField field = isField(line) && parts.matches() ? GameField.named(parts.group(1)) : null;
        if (field == null || !takeField(field, parts.group(2), line.written(parts, 2), line)) {
            takeWords(line);
        }
        firstLine = firstLine == null ? line : firstLine;
        length += line.text().length();
        if (length > Limits.COMMENT_BYTES) {
            throw Refusals.textTooLong(firstLine.place());
        }
    }

    private void takeWords(TextLine line) {
        Side stated = Sides.turnIn(line.plain());
        turn = stated == null ? turn : stated;
        String text = line.text();
        if (isComment(text)) {
            comments.add(text.substring(1, text.length() - 1).strip());
        } else if (result == null && ResultText.resultOf(line.plain()) != null) {
            result = ResultText.resultOf(line.plain());
        } else if (!announcesMoves(text)) {
            title.add(SIGNS_AROUND.matcher(text).replaceAll("").strip());
        }
    }

    /** False if the value is not understood, and so belongs in the title. */
    private boolean takeField(GameField field, String value, String written, TextLine line) throws RecordException {
        GameInfo.Tag tag = field.tag();
        if (tag != null) {
            return tags.putIfAbsent(tag, written) == null;
        }
        switch (field) {
            case SIZE -> size = sizeOf(value, line);
            case ORIGIN -> {
                origin = CountingOrigin.parse(value);
                return origin != null;
            }
            case RULE -> {
                rule = Wording.ruleOf(value);
                opening = Wording.openingOf(value);
                return rule != null || !opening.isEmpty();
            }
            default -> {
                result = Wording.resultInWords(value);
                winner = result == null && !value.matches("[-?*]") ? written : "";
                return result != null || resultByName() != null;
            }
        }
        return true;
    }

    private @Nullable Result resultByName() {
        return Wording.resultByName(
                winner, tags.getOrDefault(GameInfo.Tag.BLACK, ""), tags.getOrDefault(GameInfo.Tag.WHITE, ""));
    }

    private static boolean isComment(String text) {
        return text.startsWith("{") && text.endsWith("}");
    }

    private static int sizeOf(String value, TextLine line) throws RecordException {
        try {
            return Wording.sizeOf(value);
        } catch (GameException unreadable) {
            throw line.fault(unreadable.getMessage());
        }
    }
}
