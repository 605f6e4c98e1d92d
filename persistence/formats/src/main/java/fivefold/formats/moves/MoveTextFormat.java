package fivefold.formats.moves;

import fivefold.formats.common.Feature;
import fivefold.formats.games.Games;
import fivefold.formats.games.Line;
import fivefold.formats.games.Lines;
import fivefold.formats.games.TextFormat;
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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Moves, stones or links in plain text, as people type and paste them. */
@Component(service = RecordFormat.class)
public final class MoveTextFormat extends TextFormat {
    static final Messages TEXT = Messages.of(MoveTextFormat.class);

    /** The first lines of formats that quote moves as these are written. */
    private static final Pattern FOREIGN = Pattern.compile("\\[\\s*+\"|\\[\\w++\\s++\"|<[?!]|<database|piskvorky\\s");

    public MoveTextFormat() {
        this(null);
    }

    private MoveTextFormat(@Nullable Charset encoding) {
        super("moves", TEXT, "txt", encoding);
    }

    /** Text counts as moves if it has a move for each line of other text: prose may mention A4 paper. */
    @Override
    public Match recognize(byte[] head) {
        List<Line> lines = Lines.ofHead(head);
        int moves = 0;
        int others = 0;
        boolean whole = false;
        boolean clean = true;
        for (Line line : lines) {
            if (Lines.opensOtherFormat(line) || FOREIGN.matcher(line.plain()).lookingAt()) {
                return Match.NO;
            }
            if (Stones.opens(line) || !Link.in(line).isEmpty()) {
                whole = true;
                continue;
            }
            MoveLine parsed = LineParser.parse(line, moves > 0);
            moves += parsed == null ? 0 : parsed.moves().size();
            boolean other =
                    parsed == null ? Heading.isWords(line) : !parsed.fault().isEmpty();
            others += other ? 1 : 0;
            clean &= parsed != null
                    && parsed.label().isEmpty()
                    && parsed.comment().isEmpty()
                    && !parsed.hasSigns();
        }
        if (!whole && (moves == 0 || moves < others)) {
            return lines.size() == 1 && Link.isAddress(lines.get(0)) ? Match.POSSIBLE : Match.NO;
        }
        // The last line of the head may be cut short.
        return clean && others <= (lines.size() > 1 ? 1 : 0) ? Match.CERTAIN : Match.POSSIBLE;
    }

    @Override
    public RecordFormat withEncoding(Charset other) {
        return new MoveTextFormat(other);
    }

    @Override
    protected void read(Reader text, Games games) throws IOException, RecordException {
        new MoveTextReader(new Lines(text), games).read();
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
