package fivefold.records.json;

import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.Point;
import fivefold.game.notation.Notation;
import fivefold.game.study.Question;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and writes a lesson's question. */
final class QuestionJson {
    private static final Set<JsonField> FIELDS =
            EnumSet.of(JsonField.PROMPT, JsonField.ANSWERS, JsonField.HINTS, JsonField.REPLIES);

    private QuestionJson() {}

    static Question read(JsonInput in, UnknownFields unknown) throws IOException, RecordException {
        String prompt = "";
        List<Point> answers = List.of();
        List<String> hints = List.of();
        Map<Point, String> replies = Map.of();
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            switch (field) {
                case PROMPT -> prompt = in.text();
                case ANSWERS -> answers = in.points();
                case HINTS -> hints = in.isAt(JsonToken.START_ARRAY) ? in.list(in::text) : List.of(in.text());
                default -> replies = in.texts(Notation::parsePoint);
            }
        }
        return new Question(prompt, answers, hints, replies);
    }

    static void write(Question question, JsonOutput out, UnknownFields unknown) throws IOException, RecordException {
        out.name(JsonField.QUESTION).startObject(JsonLayout.Flow.COLUMN);
        out.text(JsonField.PROMPT, question.prompt());
        out.points(JsonField.ANSWERS, question.answers());
        if (!question.hints().isEmpty()) {
            out.name(JsonField.HINTS).startArray(JsonLayout.Flow.ROW);
            for (String hint : question.hints()) {
                out.text(hint);
            }
            out.end();
        }
        out.texts(JsonField.REPLIES, question.replies());
        unknown.write(out);
        out.end();
    }
}
