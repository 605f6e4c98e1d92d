package fivefold.records.json;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.osgi.service.component.annotations.Component;

/** Fivefold's own format, which holds everything that a study can. */
@Component
public final class JsonRecordFormat implements RecordFormat {
    private static final Messages TEXT = Messages.of(JsonRecordFormat.class);

    @Override
    public String id() {
        return "json";
    }

    @Override
    public String name() {
        return TEXT.get("format.name");
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public Match recognize(byte[] head) {
        String text = new String(head, UnicodeReader.charsetOf(head))
                .replace('\uFEFF', ' ')
                .strip();
        if (text.startsWith("{")) {
            return Match.CERTAIN;
        }
        // A record may follow a comment, and a bare list or a Markdown fence deserves a message of its own.
        return text.isEmpty() || "/#[`".indexOf(text.charAt(0)) >= 0 ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        try (InputStream bytes = source.open()) {
            sink.accept(StudyReader.read(bytes, sink.preferredRule()));
        } catch (RecordException fault) {
            // What looks like a fault may be a later format, whose version stands further on.
            FormatVersion.refuseIfNewer(source);
            throw fault;
        }
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        StudyWriter.write(study, out, progress);
    }

    @Override
    public void checkReplaceable(RecordSource existing) throws IOException, RecordException {
        FormatVersion.refuseIfNewer(existing);
    }
}
