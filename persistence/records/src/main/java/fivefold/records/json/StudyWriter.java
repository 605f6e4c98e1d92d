package fivefold.records.json;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.DoubleConsumer;
import java.util.stream.StreamSupport;

/** Writes a whole record. The bytes depend on nothing but the study. */
final class StudyWriter {
    /** Nobody reads a larger study as text, and indentation would more than double it. */
    private static final int MOST_NODES_INDENTED = 100_000;

    private final JsonOutput out;
    private final TreeWriter trees;

    private StudyWriter(JsonOutput out, TreeWriter trees) {
        this.out = out;
        this.trees = trees;
    }

    static void write(Study study, OutputStream bytes, DoubleConsumer progress) throws IOException, RecordException {
        long nodes = study.chapters().stream()
                .mapToLong(chapter -> StreamSupport.stream(
                                chapter.root().preorder().spliterator(), false)
                        .count())
                .sum();
        try (JsonOutput out = new JsonOutput(bytes, nodes <= MOST_NODES_INDENTED)) {
            new StudyWriter(out, new TreeWriter(out, done -> progress.accept((double) done / nodes))).writeStudy(study);
        }
        bytes.write('\n');
        progress.accept(1);
    }

    private void writeStudy(Study study) throws IOException, RecordException {
        out.startObject(JsonLayout.Flow.COLUMN);
        out.name(JsonField.VERSION).number(FormatVersion.CURRENT);
        out.flag(JsonField.OPENS_AS_LESSON, study.opensAsLesson());
        // In a flat record, unknown fields are the chapter's.
        if (study.chapters().size() == 1 && study.extras().equals(Extras.NONE)) {
            writeChapter(study.chapter(0));
        } else {
            UnknownFields unknown = UnknownFields.of(study.extras());
            unknown.write(out);
            unknown.writeForeign(out);
            out.name(JsonField.CHAPTERS).startArray(JsonLayout.Flow.COLUMN);
            for (Chapter chapter : study.chapters()) {
                out.startObject(JsonLayout.Flow.COLUMN);
                writeChapter(chapter);
                out.end();
            }
            out.end();
        }
        out.end();
    }

    private void writeChapter(Chapter chapter) throws IOException, RecordException {
        UnknownFields unknown = UnknownFields.of(chapter.extras());
        out.text(JsonField.TITLE, chapter.title());
        out.text(JsonField.RULE, Ids.of(chapter.start().rule()));
        out.flag(JsonField.RULE_ASSUMED, chapter.ruleAssumed());
        out.name(JsonField.SIZE).number(chapter.start().size());
        InfoJson.write(chapter.info(), out, unknown.in(JsonField.INFO));
        writeSetUp(chapter.start(), unknown.in(JsonField.SETUP));
        NotesWriter.write(chapter.root().notes(), out, unknown);
        out.texts(
                JsonField.FOREIGN_START_FIELDS, chapter.root().notes().extras().fields());
        out.name(JsonField.MOVES);
        trees.write(chapter.root());
    }

    private void writeSetUp(Position start, UnknownFields unknown) throws IOException {
        if (start.stoneCount() == 0 && start.toMove() == Side.BLACK && unknown.isEmpty()) {
            return;
        }
        out.name(JsonField.SETUP).startObject(JsonLayout.Flow.COLUMN);
        out.points(JsonField.BLACK, start.stones(Side.BLACK));
        out.points(JsonField.WHITE, start.stones(Side.WHITE));
        out.text(JsonField.TURN, Ids.of(start.toMove()));
        unknown.write(out);
        out.end();
    }
}
