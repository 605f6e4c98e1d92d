package fivefold.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordingSink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Records in memory. */
final class Records {
    static final Rule PREFERRED = Rule.STANDARD;

    private Records() {}

    static Study read(byte[] bytes) throws IOException, RecordException {
        RecordingSink sink = hear(bytes);
        if (!sink.damage.isEmpty()) {
            throw sink.damage.get(0);
        }
        return sink.studies.get(0);
    }

    static RecordingSink hear(byte[] bytes) throws IOException, RecordException {
        RecordingSink sink = new RecordingSink(PREFERRED);
        new JsonRecordFormat().read(() -> new ByteArrayInputStream(bytes), sink);
        return sink;
    }

    static Study read(String json) throws IOException, RecordException {
        return read(json.getBytes(UTF_8));
    }

    static Chapter chapter(String json) throws IOException, RecordException {
        return read(json).chapter(0);
    }

    static String write(Study study) throws IOException, RecordException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        StudyWriter.write(study, bytes, done -> {});
        return bytes.toString(UTF_8);
    }

    static String fault(String json) {
        return assertThrows(RecordException.class, () -> read(json)).getMessage();
    }

    /** Saved by the first release, with every field. It never changes. */
    static String versionOne() throws IOException {
        try (InputStream in = Records.class.getResourceAsStream("version-1.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
