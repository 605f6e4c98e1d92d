package fivefold.formats.moves;

import static java.util.Objects.requireNonNull;

import fivefold.formats.games.Game;
import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.formats.games.Scores;
import fivefold.formats.tree.Refusals;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Limits;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text above a game: its title, and fields such as {@code Black: Ann} or {@code size=20}. */
final class Heading {
    private static final Pattern FIELD =
            Pattern.compile("(black|white|event|site|round|date|result|rule|size)\\s*+[:=]\\s*+(.+)");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,4})(?: ?[x×*] ?\\1)?");

    private final List<String> title = new ArrayList<>();
    private final Map<GameInfo.Tag, String> tags = new EnumMap<>(GameInfo.Tag.class);
    private @Nullable Result result;
    private @Nullable Line firstLine;
    private int length;

    /** Unlike the rest, these two hold for all the games that follow. */
    private @Nullable Rule rule;

    private int size;

    static boolean isField(Line line) {
        return FIELD.matcher(line.plain()).matches();
    }

    /** Whether a line of text is neither a field nor mere decoration. */
    static boolean isWords(Line line) {
        return !isField(line) && !Lines.title(List.of(line.text())).isEmpty();
    }

    /** 0 if the text has named none. */
    int size() {
        return size;
    }

    boolean isEmpty() {
        return firstLine == null;
    }

    void add(Line line) throws RecordException {
        Matcher field = FIELD.matcher(line.plain());
        if (!field.matches() || !takeField(field.group(1), field.group(2), line.written(field, 2), line)) {
            if (Lines.title(List.of(line.text())).isEmpty()) {
                return;
            }
            title.add(line.text());
        }
        firstLine = firstLine == null ? line : firstLine;
        length += line.text().length();
        if (length > Limits.COMMENT_BYTES) {
            throw Refusals.textTooLong(firstLine.place());
        }
    }

    /** Gives a game this heading, which is then used up. */
    void head(Game game, String label) {
        title.add(label);
        game.title(Lines.title(title));
        tags.forEach(game::tag);
        game.result(result);
        if (rule != null) {
            game.rule(rule);
        }
        title.clear();
        tags.clear();
        result = null;
        firstLine = null;
        length = 0;
    }

    /** Warns of text that no game has followed. */
    void reportUnused(RecordSink sink) {
        if (firstLine != null) {
            sink.warn(MoveTextFormat.TEXT.get("text.unused", firstLine.place(), Line.excerpt(firstLine.text())));
        }
    }

    /** False if the value is not understood, and so belongs in the title. */
    private boolean takeField(String name, String value, String written, Line line) throws RecordException {
        switch (name) {
            case "size" -> size = sizeOf(value, line);
            case "rule" -> {
                rule = Ids.find(Rule.class, value);
                return rule != null;
            }
            case "result" -> {
                result = Scores.isScore(value) ? Scores.resultOf(value) : Ids.find(Result.class, value);
                return result != null;
            }
            default -> {
                return tags.putIfAbsent(requireNonNull(Ids.find(GameInfo.Tag.class, name)), written) == null;
            }
        }
        return true;
    }

    private static int sizeOf(String value, Line line) throws RecordException {
        Matcher size = SIZE.matcher(value);
        int side = size.matches() ? Integer.parseInt(size.group(1)) : 0;
        if (side < Position.MIN_SIZE || side > Position.MAX_SIZE) {
            throw line.fault(MoveTextFormat.TEXT.get(
                    "size.unreadable", Line.excerpt(value), Position.MIN_SIZE, Position.MAX_SIZE));
        }
        return side;
    }
}
