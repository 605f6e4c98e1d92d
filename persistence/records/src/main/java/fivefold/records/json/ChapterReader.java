package fivefold.records.json;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers the fields of one chapter, in whatever order they come. */
final class ChapterReader {
    private static final Set<JsonField> SETUP_FIELDS = EnumSet.of(JsonField.BLACK, JsonField.WHITE, JsonField.TURN);
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})(?:\\.0+| *[x×*] *\\1)?");

    private final JsonInput in;
    private final MoveCount count;
    private final UnknownFields unknown;
    private final PointCheck points;
    private final NotesReader notes;

    private String title = "";
    private @Nullable Rule rule;
    private boolean ruleAssumed;
    private int size = Position.DEFAULT_SIZE;
    private GameInfo info = GameInfo.NONE;
    private @Nullable SetUp setUp;
    private @Nullable List<Node> moves;
    private Extras startExtras = Extras.NONE;

    private record SetUp(List<Point> black, List<Point> white, Side turn, int line) {}

    ChapterReader(JsonInput in, MoveCount count, UnknownFields unknown) {
        this.in = in;
        this.count = count;
        this.unknown = unknown;
        this.points = new PointCheck(in);
        this.notes = new NotesReader(in, points, unknown);
    }

    void read(JsonField field) throws IOException, RecordException {
        switch (field) {
            case VERSION -> FormatVersion.read(in);
            case CHAPTERS -> throw in.fault("chapters.nested");
            case OPENS_AS_LESSON -> throw in.fault("chapters.recordField");
            case TITLE -> title = in.text();
            case RULE -> rule = in.choice(Rule.class);
            case RULE_ASSUMED -> ruleAssumed = in.flag();
            case SIZE -> size = readSize();
            case INFO -> info = InfoJson.read(in, points, unknown.in(field));
            case SETUP -> setUp = readSetUp();
            case MOVES -> moves = new TreeReader(in, points, count).read();
            case FOREIGN_START_FIELDS -> startExtras = new Extras(in.texts(Function.identity()));
            default -> notes.read(field);
        }
        if (moves != null || setUp != null) {
            in.salvagePoints().pass();
        }
    }

    Chapter finish(Rule preferredRule) throws RecordException {
        if (moves == null && setUp == null) {
            throw in.fault("record.noMoves");
        }
        Position start = start(Objects.requireNonNullElse(rule, preferredRule));
        Node root = Node.of(Move.PASS, notes.finish(startExtras), Objects.requireNonNullElse(moves, List.of()));
        points.checkAgainst(start);
        return new Chapter(title, start, ruleAssumed || rule == null, info, root, unknown.toExtras());
    }

    private Position start(Rule played) throws RecordException {
        if (setUp == null) {
            return Position.empty(played, size);
        }
        try {
            return Position.setUp(played, size, setUp.black(), setUp.white(), setUp.turn());
        } catch (GameException refusal) {
            throw JsonInput.faultAt(
                    setUp.line(), Json.TEXT.get("field.fault", JsonField.SETUP.key(), refusal.getMessage()));
        }
    }

    private int readSize() throws IOException, RecordException {
        String word = in.word();
        Matcher square = SIZE.matcher(word);
        int side = square.matches() ? Integer.parseInt(square.group(1)) : 0;
        if (side < Position.MIN_SIZE || side > Position.MAX_SIZE) {
            throw in.fault("value.size", Messages.excerpt(word), Position.MIN_SIZE, Position.MAX_SIZE);
        }
        return side;
    }

    private SetUp readSetUp() throws IOException, RecordException {
        int line = in.line();
        List<Point> black = List.of();
        List<Point> white = List.of();
        Side turn = null;
        JsonInput.Fields fields = in.fields(SETUP_FIELDS, unknown.in(JsonField.SETUP));
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case BLACK -> black = in.points();
                case WHITE -> white = in.points();
                default -> turn = in.choice(Side.class);
            }
        }
        Side byCount = black.size() > white.size() ? Side.WHITE : Side.BLACK;
        return new SetUp(black, white, Objects.requireNonNullElse(turn, byCount), line);
    }
}
