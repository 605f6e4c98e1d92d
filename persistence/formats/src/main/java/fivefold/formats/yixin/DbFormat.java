package fivefold.formats.yixin;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Yixin's and Rapfi's table of positions, which is read as the tree of moves that leads through them. */
@Component
public final class DbFormat implements RecordFormat {
    static final Messages TEXT = Messages.of(DbFormat.class);

    private final @Nullable Charset encoding;

    public DbFormat() {
        this(null);
    }

    private DbFormat(@Nullable Charset encoding) {
        this.encoding = encoding;
    }

    @Override
    public String id() {
        return "db";
    }

    @Override
    public String name() {
        return TEXT.get("format.name");
    }

    @Override
    public List<String> extensions() {
        return List.of("db");
    }

    @Override
    public Match recognize(byte[] head) {
        return Lz4.begins(head) ? Match.CERTAIN : DbRecords.matchOf(head);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new DbFormat(other);
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        DbReader.read(source, encoding, sink);
    }

    @Override
    public List<String> losses(Study study) {
        return writer(study).losses();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        writer(study).write(out, progress);
    }

    private DbWriter writer(Study study) {
        return new DbWriter(study, Objects.requireNonNullElse(encoding, StandardCharsets.UTF_8));
    }
}
