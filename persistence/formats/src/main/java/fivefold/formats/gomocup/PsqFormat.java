package fivefold.formats.gomocup;

import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLines;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** A game as Piskvork and the Gomocup server save it. */
@Component(service = RecordFormat.class)
public final class PsqFormat extends TextFormat {
    static final Messages TEXT = Messages.of(PsqFormat.class);

    public PsqFormat() {
        this(null);
    }

    private PsqFormat(@Nullable Charset encoding) {
        super("psq", TEXT, "psq", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new PsqFormat(other);
    }

    @Override
    public Match recognize(byte[] head) {
        return TextLines.afterTitle(TextLines.ofHead(head), PsqHeader::opens).isEmpty() ? Match.NO : Match.CERTAIN;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        PsqReader.read(new TextLines(text), games);
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public List<String> losses(Study study) {
        return new PsqWriter(study, encoding()).losses();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        new PsqWriter(study, encoding()).write(out);
    }
}
