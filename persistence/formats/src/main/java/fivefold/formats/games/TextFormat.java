package fivefold.formats.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A format whose files are text in any encoding. It is only read, unless a subclass says otherwise. */
public abstract class TextFormat implements RecordFormat {
    private final String id;
    private final Messages messages;
    private final String extension;
    private final @Nullable Charset encoding;

    /**
     * Names the format.
     *
     * @param messages have the name for people under the id and {@code .name}
     * @param encoding null to find it from the bytes
     */
    protected TextFormat(String id, Messages messages, String extension, @Nullable Charset encoding) {
        this.id = id;
        this.messages = messages;
        this.extension = extension;
        this.encoding = encoding;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String name() {
        return messages.get(id + ".name");
    }

    @Override
    public List<String> extensions() {
        return List.of(extension);
    }

    @Override
    public abstract RecordFormat withEncoding(Charset other);

    @Override
    public final void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        GameDrafts games = new GameDrafts(sink, source.name());
        try (Reader text = Texts.open(source, encoding, sink)) {
            read(text, games);
        }
        games.report();
    }

    protected abstract void read(Reader text, GameDrafts games) throws IOException, RecordException;

    @Override
    public boolean canWrite() {
        return false;
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        throw new RecordException(GameDrafts.TEXT.get("write.readOnly"));
    }

    /** The encoding to write in. */
    protected final Charset encoding() {
        return encoding != null && encoding.canEncode() ? encoding : UTF_8;
    }
}
