package fivefold.records.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.Heard;
import fivefold.records.RecordException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Records in memory. */
final class Records {
    static final Rule PREFERRED = Rule.STANDARD;

    private Records() {}

    static Study read(byte[] bytes) throws IOException, RecordException {
        Heard heard = hear(bytes);
        if (!heard.damage.isEmpty()) {
            throw heard.damage.get(0);
        }
        return heard.studies.get(0);
    }

    static Heard hear(byte[] bytes) throws IOException, RecordException {
        Heard heard = new Heard(PREFERRED);
        new JsonRecordFormat().read(() -> new ByteArrayInputStream(bytes), heard);
        return heard;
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
