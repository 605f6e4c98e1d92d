package fivefold.formats.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.Encodings;
import fivefold.records.text.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** SGF: a collection of game trees, with set-up stones, markup and game information. */
@Component
public final class SgfFormat implements RecordFormat {
    static final Messages TEXT = Messages.of(SgfFormat.class);

    private static final Pattern BEGINNING = Pattern.compile("\\s*+\\(\\s*+;");
    private static final Pattern GAME = Pattern.compile("\\(\\s*+;\\s*+\\w{1,20}\\s*+\\[");
    /** Before a game, these are no title: they begin a JSON or XML record that quotes one, or a binary file. */
    private static final Pattern OTHER_FORMAT = Pattern.compile("^\\s*+<|[{\\x00-\\x08]");

    private static final Pattern DECLARATION =
            Pattern.compile("\\bCA\\s*+\\[([\\w -]{1,40})]", Pattern.CASE_INSENSITIVE);
    private static final int HEAD_BYTES = 4096;

    private final @Nullable Charset encoding;

    public SgfFormat() {
        this(null);
    }

    private SgfFormat(@Nullable Charset encoding) {
        this.encoding = encoding;
    }

    @Override
    public String id() {
        return "sgf";
    }

    @Override
    public String name() {
        return TEXT.get("format.name");
    }

    @Override
    public List<String> extensions() {
        return List.of("sgf");
    }

    @Override
    public Match recognize(byte[] head) {
        String text = SgfInput.narrow(Texts.ofHead(head));
        if (BEGINNING.matcher(text).lookingAt()) {
            return Match.CERTAIN;
        }
        Matcher game = GAME.matcher(text);
        return game.find()
                        && !OTHER_FORMAT.matcher(text).region(0, game.start()).find()
                ? Match.CERTAIN
                : Match.NO;
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new SgfFormat(other);
    }

    @Override
    public void read(RecordSource source, RecordSink sink) throws IOException, RecordException {
        Charset found = Texts.encodingOf(source, encoding, declaredIn(source), sink);
        try (Reader text = Texts.open(source, found, sink::warn)) {
            new CollectionReader(new SgfInput(text), sink).read();
        }
    }

    @Override
    public List<String> losses(Study study) {
        return SgfLosses.of(study, Objects.requireNonNullElse(encoding, UTF_8));
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException {
        SgfWriter.write(study, Objects.requireNonNullElse(encoding, UTF_8), out, progress);
    }

    private static @Nullable Charset declaredIn(RecordSource source) throws IOException {
        try (InputStream in = source.open()) {
            Matcher declared = DECLARATION.matcher(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.US_ASCII));
            return declared.find() ? Encodings.find(declared.group(1)) : null;
        }
    }
}
