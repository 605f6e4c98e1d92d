package fivefold.records.json;

import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.TextReader;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a record, and a broken one again up to the last place where it was whole. The readers mark such places as
 * they pass them, so none of them needs a second way to finish its work.
 */
final class Salvage {
    /** Ends a text that the file's end cut short, and shows where. */
    private static final String END_OF_CUT_TEXT = "\uFFFD\"";

    private static final Pattern CUT_MOVE = Pattern.compile("\\p{Alpha}[12]\uFFFD$");

    private final RecordSource source;
    private final Charset encoding;
    private final RecordSink sink;

    Salvage(RecordSource source, Charset encoding, RecordSink sink) {
        this.source = source;
        this.encoding = encoding;
        this.sink = sink;
    }

    /** A {@code j1} just before the cut may have been {@code j10}. */
    static String withoutCutMove(String moves) {
        return CUT_MOVE.matcher(moves).replaceFirst("\uFFFD");
    }

    void read() throws IOException, RecordException {
        SalvagePoints passed = new SalvagePoints();
        TextReader text = Texts.open(source, encoding, sink::warn);
        try (text) {
            sink.accept(StudyReader.read(text, passed, sink.preferredRule()));
        } catch (RecordException fault) {
            if (passed.isPastLimit()) {
                throw fault;
            }
            // What looks like a fault may be a later format, whose version stands further on.
            FormatVersion.refuseIfNewer(source);
            Study part = readPart(text.isExhausted() ? footholdsOfCutFile() : passed);
            if (part == null) {
                throw fault;
            }
            sink.damaged(fault);
            sink.accept(part);
        }
    }

    private SalvagePoints footholdsOfCutFile() throws IOException {
        SalvagePoints passed = new SalvagePoints();
        tryReading(passed);
        return passed;
    }

    /** Some faults show only at a chapter's end, and then the chapters before it are all that is sure. */
    private @Nullable Study readPart(SalvagePoints passed) throws IOException {
        Study part = passed.count() == 0 ? null : tryReading(SalvagePoints.upTo(passed.count()));
        return part != null || passed.atLastChapter() == 0
                ? part
                : tryReading(SalvagePoints.upTo(passed.atLastChapter()));
    }

    private @Nullable Study tryReading(SalvagePoints salvagePoints) throws IOException {
        try (TextReader text = Texts.open(source, encoding, warnedAlready -> {})) {
            return StudyReader.read(text.followedBy(END_OF_CUT_TEXT), salvagePoints, sink.preferredRule());
        } catch (RecordException stillBroken) {
            return null;
        }
    }
}
