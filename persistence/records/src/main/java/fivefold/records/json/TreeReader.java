package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.records.RecordException;
import fivefold.records.files.SharedNotes;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a chapter's moves. The brackets that are open stand on a stack of its own, so depth costs no recursion. */
final class TreeReader {
    private static final Set<JsonField> MOVE_FIELDS = EnumSet.of(
            JsonField.MOVE,
            JsonField.VARIATIONS,
            JsonField.REVIEW,
            JsonField.SUGGESTED,
            JsonField.PAGE_TITLE,
            JsonField.QUESTION,
            JsonField.GLYPH,
            JsonField.COMMENT,
            JsonField.BOARD_TEXT,
            JsonField.MARKED,
            JsonField.RATING,
            JsonField.MARKS,
            JsonField.ANALYSIS,
            JsonField.FOREIGN_FIELDS);

    private final JsonInput in;
    private final PointCheck points;
    private final MoveCount count;
    private final Deque<Bracket> open = new ArrayDeque<>();
    private final SharedNotes shared = new SharedNotes();

    /** How many open move objects have not named their move yet, and so could not be closed. */
    private int movesAwaited;

    /** An array or object that has been entered. */
    private interface Bracket {
        /** Reads one element or field, or the closing bracket. */
        void advance() throws IOException, RecordException;
    }

    TreeReader(JsonInput in, PointCheck points, MoveCount count) {
        this.in = in;
        this.points = points;
        this.count = count;
    }

    /** Returns the first move and its alternatives. */
    List<Node> read() throws IOException, RecordException {
        List<Node> heads = new ArrayList<>();
        enterLine(new OpenLine(1, heads));
        while (!open.isEmpty()) {
            open.getFirst().advance();
        }
        return heads;
    }

    private void enterLine(OpenLine line) throws IOException, RecordException {
        if (open.size() > 3 * Json.MAX_VARIATION_DEPTH) {
            throw in.limit("limit.variations", Json.MAX_VARIATION_DEPTH);
        }
        if (in.isAt(JsonToken.START_ARRAY)) {
            open.push(() -> advanceLine(line));
        } else if (in.isAt(JsonToken.VALUE_STRING)) {
            addBareMoves(line);
            line.close(points);
        } else {
            throw in.fault("line.form");
        }
    }

    private void advanceLine(OpenLine line) throws IOException, RecordException {
        if (!in.nextElement()) {
            line.close(points);
            open.pop();
        } else if (in.isAt(JsonToken.START_OBJECT)) {
            open.push(new AnnotatedMove(line));
        } else {
            addBareMoves(line);
        }
    }

    private void addBareMoves(OpenLine line) throws IOException, RecordException {
        if (!in.isAt(JsonToken.VALUE_STRING)) {
            throw in.fault("move.form", line.nextNumber());
        }
        Move plain = plainMove(in.parser());
        if (plain != null) {
            add(plain, line);
            return;
        }
        // One at a time, so that the moves before a slip can be salvaged.
        Iterator<Move> moves = Notation.scanMoves(Salvage.withoutCutMove(in.text()), line.nextNumber());
        try {
            while (!in.salvagePoints().isAtLast() && moves.hasNext()) {
                add(moves.next(), line);
            }
        } catch (GameException refusal) {
            throw JsonInput.faultAt(in.line(), refusal.getMessage());
        }
    }

    private void add(Move move, OpenLine line) throws RecordException {
        count.addOne(in);
        points.checkMove(move, line.nextNumber());
        points.make(move);
        line.add(move);
        passFoothold();
    }

    private void passFoothold() {
        if (movesAwaited == 0) {
            in.salvagePoints().pass();
        }
    }

    private List<Move> movesOfText(int number) throws IOException, RecordException {
        if (!in.isAt(JsonToken.VALUE_STRING)) {
            throw in.fault("move.form", number);
        }
        Move plain = plainMove(in.parser());
        try {
            return plain != null ? List.of(plain) : Notation.parseMoves(in.text(), number);
        } catch (GameException refusal) {
            throw JsonInput.faultAt(in.line(), refusal.getMessage());
        }
    }

    /** A move as it is saved, read without the cost of lenient parsing; null for any other text. */
    private static @Nullable Move plainMove(JsonParser parser) throws IOException {
        int length = parser.getTextLength();
        if (length != 2 && length != 3) {
            return parser.getText().equals(Move.PASS.toString()) ? Move.PASS : null;
        }
        char[] text = parser.getTextCharacters();
        int start = parser.getTextOffset();
        int column = text[start] - 'a';
        int tens = length == 3 ? text[start + 1] - '0' : 0;
        int units = text[start + length - 1] - '0';
        int row = 10 * tens + units - 1;
        return isBelow(tens, 10)
                        && isBelow(units, 10)
                        && isBelow(column, Position.MAX_SIZE)
                        && isBelow(row, Position.MAX_SIZE)
                ? Point.of(column, row)
                : null;
    }

    private static boolean isBelow(int value, int bound) {
        return value >= 0 && value < bound;
    }

    /** A move given as an object. It is made only at the closing brace, as its variations are played instead of it. */
    private final class AnnotatedMove implements Bracket {
        private final OpenLine line;
        private final List<Node> alternatives;
        private final UnknownFields unknown = UnknownFields.collect();
        private final NotesReader notes = new NotesReader(in, points, unknown);
        private final JsonInput.Fields fields;
        private @Nullable Move move;

        AnnotatedMove(OpenLine line) throws RecordException {
            this.line = line;
            movesAwaited++;
            alternatives = line.nextAlternatives();
            fields = in.fields(MOVE_FIELDS, unknown);
        }

        @Override
        public void advance() throws IOException, RecordException {
            JsonField field = fields.next();
            if (field == null) {
                finish();
                open.pop();
            } else if (field == JsonField.MOVE) {
                readMove();
            } else if (field == JsonField.VARIATIONS) {
                in.expect(JsonToken.START_ARRAY, "value.list");
                open.push(this::advanceVariations);
            } else {
                notes.read(field);
            }
            if (field != null && field != JsonField.VARIATIONS) {
                passFoothold();
            }
        }

        private void readMove() throws IOException, RecordException {
            List<Move> moves = movesOfText(line.nextNumber());
            if (moves.size() != 1) {
                throw in.fault("move.notOne", line.nextNumber());
            }
            move = moves.get(0);
            movesAwaited--;
            count.addOne(in);
            points.checkMove(move, line.nextNumber());
        }

        private void advanceVariations() throws IOException, RecordException {
            if (in.nextElement()) {
                enterLine(new OpenLine(line.nextNumber(), alternatives));
            } else {
                open.pop();
            }
        }

        private void finish() throws RecordException {
            if (move == null) {
                throw in.fault("move.notOne", line.nextNumber());
            }
            points.make(move);
            line.add(move, shared.of(notes.finish(unknown.toExtras())), alternatives);
        }
    }
}
