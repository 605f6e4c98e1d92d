package fivefold.formats.moves;

import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLines;
import fivefold.formats.tree.Feature;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Moves, stones, diagrams or links in plain text, as people type and paste them. */
@Component(service = RecordFormat.class)
public final class MoveTextFormat extends TextFormat {
    static final Messages TEXT = Messages.of(MoveTextFormat.class);

    public MoveTextFormat() {
        this(null);
    }

    private MoveTextFormat(@Nullable Charset encoding) {
        super("moves", TEXT, "txt", encoding);
    }

    @Override
    public Match recognize(byte[] head) {
        return Resemblance.of(TextLines.ofHead(head));
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new MoveTextFormat(other);
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        new MoveTextReader(new TextLines(text), games).read();
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public List<String> losses(Study study) {
        return Stream.of(
                        Feature.lost(study, EnumSet.of(Feature.CHAPTERS, Feature.SET_UP)),
                        Feature.lostRule(study, null),
                        Feature.lostExtras(study, id()))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        Writer text = new OutputStreamWriter(out, encoding());
        MoveTextWriter.write(study, text, progress);
        text.flush();
    }
}
