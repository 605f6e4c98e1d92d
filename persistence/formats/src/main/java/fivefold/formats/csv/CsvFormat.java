package fivefold.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.formats.games.GameDrafts;
import fivefold.formats.games.TextFormat;
import fivefold.formats.games.TextLine;
import fivefold.formats.tree.Feature;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.text.Texts;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** A table with a row for each game or position, under a row that names the columns. */
@Component(service = RecordFormat.class)
public final class CsvFormat extends TextFormat {
    static final Messages TEXT = Messages.of(CsvFormat.class);

    private static final int HEAD_CHARACTERS = 4096;

    public CsvFormat() {
        this(null);
    }

    private CsvFormat(@Nullable Charset encoding) {
        super("csv", TEXT, "csv", encoding);
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new CsvFormat(other);
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv");
    }

    /** It writes commas, which a {@code .tsv} must not have. */
    @Override
    public List<String> writtenExtensions() {
        return List.of("csv");
    }

    @Override
    public boolean isGeneralPurpose() {
        return true;
    }

    @Override
    public Match recognize(byte[] head) {
        Header header = Header.in(Texts.ofHead(head));
        return header == null ? Match.NO : header.isTelling() ? Match.CERTAIN : Match.POSSIBLE;
    }

    @Override
    protected void read(Reader text, GameDrafts games) throws IOException, RecordException {
        BufferedReader buffered = new BufferedReader(text);
        Header header = Header.in(headOf(buffered));
        if (header == null) {
            throw new RecordException(TEXT.get("noHeader"));
        }
        for (long line = 0; line < header.line(); line++) {
            buffered.readLine();
        }
        if (!header.title().isEmpty()) {
            games.sink().warn(TEXT.get("above", Messages.excerpt(header.title())));
        }
        long line = header.line() + 1L;
        try (CSVParser parser = Header.dialect(header.separator()).parse(buffered)) {
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                new CsvRow(header, records.next().toList(), line).read(games);
                line = header.line() + parser.getCurrentLineNumber() + 1;
            }
        } catch (UncheckedIOException failure) {
            if (!(failure.getCause() instanceof CSVException)) {
                throw failure.getCause();
            }
            games.sink().damaged(new RecordException(TextLine.place(line), TEXT.get("openQuote")));
        }
    }

    @Override
    public boolean canWrite() {
        return true;
    }

    @Override
    public List<String> losses(Study study) {
        Set<Feature> held = EnumSet.of(
                Feature.CHAPTERS, Feature.SET_UP, Feature.TITLE, Feature.PLAYERS, Feature.OCCASION, Feature.RESULT);
        // Not even the other columns of a sheet are written back.
        return Stream.concat(Feature.lost(study, held).stream(), Feature.lostExtras(study, "").stream())
                .toList();
    }

    @Override
    public void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException {
        Writer text = new OutputStreamWriter(out, encoding());
        if (encoding().equals(UTF_8)) {
            // Excel takes a file without this mark to be in the system's code page.
            text.write('\uFEFF');
        }
        CsvWriter.write(study, text, progress);
    }

    /** The beginning of the text, which stays to be read. */
    private static String headOf(BufferedReader text) throws IOException {
        char[] head = new char[HEAD_CHARACTERS];
        text.mark(HEAD_CHARACTERS + 1);
        int length = IOUtils.read(text, head);
        text.reset();
        return new String(head, 0, length);
    }
}
