package fivefold.records.json;

import fivefold.game.Point;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Glyph;
import fivefold.game.study.Judgement;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.game.study.Rating;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Writes notes as fields of the object that is open: a move, or a chapter for the notes on its start. */
final class NotesWriter {
    private NotesWriter() {}

    static void write(Notes notes, JsonOutput out, UnknownFields unknown) throws IOException, RecordException {
        Glyph glyph = notes.glyph();
        out.text(JsonField.GLYPH, glyph == null ? "" : glyph.symbol());
        out.text(JsonField.PAGE_TITLE, notes.pageTitle());
        out.text(JsonField.COMMENT, notes.comment());
        out.text(JsonField.BOARD_TEXT, notes.signpost().text());
        out.flag(JsonField.MARKED, notes.signpost().marked());
        Rating rating = notes.signpost().rating();
        if (rating != null) {
            RatingJson.write(rating, out, unknown.in(JsonField.RATING));
        }
        writeMarks(notes.marks(), out, unknown.in(JsonField.MARKS));
        Question question = notes.question();
        if (question != null) {
            QuestionJson.write(question, out, unknown.in(JsonField.QUESTION));
        }
        Evaluation analysis = notes.analysis();
        if (analysis != null) {
            AnalysisJson.write(analysis, out, unknown);
        }
        out.flag(JsonField.SUGGESTED, notes.review().suggested());
        Judgement judgement = notes.review().judgement();
        if (judgement != null) {
            ReviewJson.write(judgement, out, unknown);
        }
        unknown.write(out);
        unknown.writeForeign(out);
    }

    private static void writeMarks(Marks marks, JsonOutput out, UnknownFields unknown)
            throws IOException, RecordException {
        if (marks.equals(Marks.NONE) && unknown.isEmpty()) {
            return;
        }
        out.name(JsonField.MARKS).startObject(JsonLayout.Flow.ROW);
        for (Marks.Symbol symbol : Marks.Symbol.values()) {
            out.points(JsonField.of(symbol), pointsWith(symbol, marks));
        }
        out.texts(JsonField.LABELS, marks.labels());
        if (!marks.arrows().isEmpty()) {
            out.name(JsonField.ARROWS).startArray(JsonLayout.Flow.ROW);
            for (Marks.Arrow arrow : marks.arrows()) {
                out.points(List.of(arrow.from(), arrow.to()));
            }
            out.end();
        }
        unknown.write(out);
        out.end();
    }

    private static List<Point> pointsWith(Marks.Symbol symbol, Marks marks) {
        return marks.symbols().entrySet().stream()
                .filter(mark -> mark.getValue() == symbol)
                .map(Map.Entry::getKey)
                .toList();
    }
}
