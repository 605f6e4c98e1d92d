package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.text.TextReader;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads a whole record: an object that either is a chapter or lists several. */
final class StudyReader {
    /** The same for a record and a chapter, so that no unknown field gains a meaning when one becomes the other. */
    private static final Set<JsonField> FIELDS = EnumSet.of(
            JsonField.VERSION,
            JsonField.CHAPTERS,
            JsonField.OPENS_AS_LESSON,
            JsonField.TITLE,
            JsonField.RULE,
            JsonField.RULE_ASSUMED,
            JsonField.SIZE,
            JsonField.INFO,
            JsonField.SETUP,
            JsonField.MOVES,
            JsonField.GLYPH,
            JsonField.COMMENT,
            JsonField.BOARD_TEXT,
            JsonField.MARKED,
            JsonField.RATING,
            JsonField.MARKS,
            JsonField.ANALYSIS,
            JsonField.PAGE_TITLE,
            JsonField.QUESTION,
            JsonField.FOREIGN_FIELDS,
            JsonField.FOREIGN_START_FIELDS);

    private static final Set<JsonField> BESIDE_CHAPTERS = EnumSet.of(JsonField.VERSION, JsonField.FOREIGN_FIELDS);

    private final JsonInput in;
    private final Rule preferredRule;
    private final MoveCount count = new MoveCount();

    private StudyReader(JsonInput in, Rule preferredRule) {
        this.in = in;
        this.preferredRule = preferredRule;
    }

    static Study read(TextReader text, SalvagePoints salvagePoints, Rule preferredRule)
            throws IOException, RecordException {
        JsonParser parser = Json.FACTORY.createParser(text);
        try {
            return new StudyReader(new JsonInput(parser, salvagePoints), preferredRule).readDocument();
        } catch (StreamConstraintsException failure) {
            salvagePoints.passLimit();
            throw SyntaxFaults.explain(failure, parser);
        } catch (JsonProcessingException failure) {
            throw text.isExhausted() ? SyntaxFaults.cutOff(parser) : SyntaxFaults.explain(failure, parser);
        } catch (RecordException fault) {
            // The last value may be wrong only because it is cut short, as 15 becomes 1.
            throw text.isExhausted() && !parser.getParsingContext().inRoot() ? SyntaxFaults.cutOff(parser) : fault;
        } finally {
            parser.close();
        }
    }

    private Study readDocument() throws IOException, RecordException {
        if (in.parser().nextToken() != JsonToken.START_OBJECT) {
            throw new RecordException(Json.TEXT.get("record.form"));
        }
        Study study = readStudy();
        if (hasMore()) {
            throw JsonInput.faultAt(in.parser().currentLocation().getLineNr(), Json.TEXT.get("record.trailing"));
        }
        return study;
    }

    private boolean hasMore() throws IOException {
        try {
            return in.parser().nextToken() != null;
        } catch (JsonProcessingException notEvenJson) {
            return true;
        }
    }

    private Study readStudy() throws IOException, RecordException {
        UnknownFields unknown = UnknownFields.collect();
        ChapterReader flat = new ChapterReader(in, count, unknown);
        List<Chapter> chapters = null;
        JsonField chapterField = null;
        boolean opensAsLesson = false;
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            if (field == JsonField.CHAPTERS) {
                chapters = in.list(this::readChapter);
                in.salvagePoints().passChapter();
            } else if (field == JsonField.OPENS_AS_LESSON) {
                opensAsLesson = in.flag();
            } else {
                flat.read(field);
                chapterField = BESIDE_CHAPTERS.contains(field) ? chapterField : field;
            }
        }
        if (chapters == null) {
            return Study.of(flat.finish(preferredRule)).withOpensAsLesson(opensAsLesson);
        }
        if (chapterField != null) {
            throw new RecordException(Json.TEXT.get("chapters.beside", chapterField.key()));
        }
        if (chapters.isEmpty()) {
            throw new RecordException(Json.TEXT.get("chapters.none"));
        }
        return new Study(chapters, opensAsLesson, unknown.toExtras());
    }

    private Chapter readChapter() throws IOException, RecordException {
        if (!in.isAt(JsonToken.START_OBJECT)) {
            throw in.fault("chapters.form");
        }
        UnknownFields unknown = UnknownFields.collect();
        ChapterReader chapter = new ChapterReader(in, count, unknown);
        JsonInput.Fields fields = in.fields(FIELDS, unknown);
        for (JsonField field = fields.next(); field != null; field = fields.next()) {
            chapter.read(field);
        }
        Chapter whole = chapter.finish(preferredRule);
        in.salvagePoints().passChapter();
        return whole;
    }
}
