package fivefold.records.json;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Fivefold's own format, which holds everything that a study can. */
@Component
public final class JsonRecordFormat implements RecordFormat {
    /** How another program's problem sets begin. Their own format has the first say. */
    private static final Pattern OTHER_JSON = Pattern.compile("\\{\\s*+\"(?:link|defaultSettings|puzzles)\"");

    private static final Messages TEXT = Messages.of(JsonRecordFormat.class);

    private final @Nullable Charset encoding;

    public JsonRecordFormat() {
        this(null);
    }

    private JsonRecordFormat(@Nullable Charset encoding) {
        this.encoding = encoding;
    }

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
        String text = Texts.ofHead(head).strip();
        if (text.startsWith("{")) {
            return OTHER_JSON.matcher(text).lookingAt() ? Match.POSSIBLE : Match.CERTAIN;
        }
        // A record may follow a comment, and a bare list or a Markdown fence deserves a message of its own.
        return text.isEmpty() || "/#[`".indexOf(text.charAt(0)) >= 0 ? Match.POSSIBLE : Match.NO;
    }

    /** This is for reading. A record is always saved in UTF-8. */
    @Override
    public RecordFormat withEncoding(Charset chosen) {
        return new JsonRecordFormat(chosen);
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        new Salvage(source, Texts.encodingOf(source, encoding, sink), sink).read();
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
