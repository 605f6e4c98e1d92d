package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.notation.Notation;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Extras;
import fivefold.game.study.Glyph;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Review;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the notes of one move, or of a chapter's start, which stand among the other fields of its object. */
final class NotesReader {
    private static final Set<JsonField> MARKS_FIELDS = EnumSet.of(
            JsonField.CIRCLE,
            JsonField.SQUARE,
            JsonField.TRIANGLE,
            JsonField.CROSS,
            JsonField.LABELS,
            JsonField.ARROWS);

    private final JsonInput in;
    private final PointCheck points;
    private final UnknownFields unknown;
    private Notes notes = Notes.NONE;
    private int analysisLine;

    NotesReader(JsonInput in, PointCheck points, UnknownFields unknown) {
        this.in = in;
        this.points = points;
        this.unknown = unknown;
    }

    void read(JsonField field) throws IOException, RecordException {
        switch (field) {
            case COMMENT -> notes = notes.withComment(in.text());
            case GLYPH -> notes = notes.withGlyph(glyph());
            case BOARD_TEXT -> notes = notes.withSignpost(notes.signpost().withText(in.text()));
            case MARKED -> notes = notes.withSignpost(notes.signpost().withMarked(in.flag()));
            case RATING ->
                notes = notes.withSignpost(notes.signpost().withRating(RatingJson.read(in, unknown.in(field))));
            case MARKS -> notes = notes.withMarks(marks());
            case ANALYSIS -> {
                analysisLine = in.line();
                notes = notes.withAnalysis(AnalysisJson.read(in, unknown));
            }
            case REVIEW ->
                notes = notes.withReview(new Review(judgement(), notes.review().suggested()));
            case SUGGESTED -> notes = notes.withReview(new Review(notes.review().judgement(), in.flag()));
            case PAGE_TITLE -> notes = notes.withPageTitle(in.text());
            case QUESTION -> notes = notes.withQuestion(question());
            default -> unknown.readForeign(in);
        }
    }

    /** To be called with the notes' move made, since stored lines start from there. */
    Notes finish(Extras extras) throws RecordException {
        Evaluation analysis = notes.analysis();
        if (analysis != null) {
            points.checkAnalysis(analysis, analysisLine);
        }
        return notes.withExtras(extras);
    }

    private Judgement judgement() throws IOException, RecordException {
        Judgement judgement = ReviewJson.read(in, unknown);
        judgement.points().forEach(point -> points.mention(point, JsonField.REVIEW));
        return judgement;
    }

    private Question question() throws IOException, RecordException {
        Question question = QuestionJson.read(in, unknown.in(JsonField.QUESTION));
        question.points().forEach(point -> points.mention(point, JsonField.QUESTION));
        return question;
    }

    private @Nullable Glyph glyph() throws IOException, RecordException {
        String symbol = in.word();
        Glyph glyph = Glyph.ofSymbol(symbol).orElse(null);
        if (glyph == null && !symbol.isEmpty()) {
            throw in.notOneOf(Arrays.stream(Glyph.values()).map(Glyph::symbol).collect(Collectors.joining(" ")));
        }
        return glyph;
    }

    private Marks marks() throws IOException, RecordException {
        Map<Point, Marks.Symbol> symbols = new HashMap<>();
        Map<Point, String> labels = Map.of();
        List<Marks.Arrow> arrows = List.of();
        JsonInput.Fields fields = in.fields(MARKS_FIELDS, unknown.in(JsonField.MARKS));
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case LABELS -> labels = in.texts(Notation::parsePoint);
                case ARROWS -> arrows = in.list(this::arrow);
                default -> readSymbols(Marks.Symbol.valueOf(field.name()), symbols);
            }
        }
        Marks marks = new Marks(symbols, labels, arrows);
        marks.points().forEach(point -> points.mention(point, JsonField.MARKS));
        return marks;
    }

    private void readSymbols(Marks.Symbol symbol, Map<Point, Marks.Symbol> symbols)
            throws IOException, RecordException {
        for (Point point : in.points()) {
            if (symbols.put(point, symbol) != null) {
                throw in.fault("marks.twoSymbols", point);
            }
        }
    }

    private Marks.Arrow arrow() throws IOException, RecordException {
        List<Point> ends = in.points();
        if (ends.size() != 2) {
            throw in.fault("marks.arrow");
        }
        return new Marks.Arrow(ends.get(0), ends.get(1));
    }
}
