package fivefold.formats.renlib;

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
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** RenLib's library: one tree of moves on 15×15, with comments, board text and marks. */
@Component
public final class LibFormat implements RecordFormat {
    static final Messages TEXT = Messages.of(LibFormat.class);

    private final @Nullable Charset encoding;

    public LibFormat() {
        this(null);
    }

    private LibFormat(@Nullable Charset encoding) {
        this.encoding = encoding;
    }

    @Override
    public String id() {
        return "lib";
    }

    @Override
    public String name() {
        return TEXT.get("format.name");
    }

    @Override
    public List<String> extensions() {
        return List.of("lib");
    }

    @Override
    public Match recognize(byte[] head) {
        if (LibLayout.beginsHeader(head)) {
            return Match.CERTAIN;
        }
        // The oldest libraries have no header. They begin with h8, which is also the letter x.
        boolean binary = IntStream.range(0, head.length).anyMatch(i -> head[i] < '\t');
        return binary && head.length > 1 && head[0] == LibLayout.CENTRE ? Match.POSSIBLE : Match.NO;
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new LibFormat(other);
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        LibReader.read(source, encoding, sink);
    }

    @Override
    public List<String> losses(Study study) {
        return new LibWriter(study, encoding).losses();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        new LibWriter(study, encoding).write(out, progress);
    }
}
