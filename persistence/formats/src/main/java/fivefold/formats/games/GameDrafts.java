package fivefold.formats.games;

import fivefold.formats.tree.Refusals;
import fivefold.formats.tree.Remarks;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Dates;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The games of one file on their way to the sink, held together to the limit of moves. */
public final class GameDrafts {
    static final Messages TEXT = Messages.of(GameDrafts.class);

    private final RecordSink sink;
    private final String fileName;
    private final Map<Messages, Remarks> remarks = new LinkedHashMap<>();
    private @Nullable Position lastBoard;
    private Spelling lastDate = new Spelling("", "", false);
    private long moves;

    private record Spelling(String written, String normal, boolean ambiguous) {}

    public GameDrafts(RecordSink sink, String fileName) {
        this.sink = sink;
        this.fileName = fileName;
    }

    public RecordSink sink() {
        return sink;
    }

    /** Empty for pasted text and the like. */
    public String fileName() {
        return fileName;
    }

    /** A game on an empty board, under the user's rule until the file names one. */
    public GameDraft begin(int size, Supplier<String> place) throws RecordException {
        try {
            return begin(board(sink.preferredRule(), size), place);
        } catch (GameException badSize) {
            throw new RecordException(place.get(), badSize.getMessage());
        }
    }

    /** A game whose rule is assumed until the file names one. */
    public GameDraft begin(Position start, Supplier<String> place) {
        return new GameDraft(this, start, place);
    }

    /** Notes one more case of something that is told once for the whole file. */
    public void remark(Messages text, String key, Supplier<String> place) {
        remarks.computeIfAbsent(text, Remarks::new).add(key, place);
    }

    /** Reads a game from the line that it begins in. */
    public interface Titled {
        void read(TextLine first, String title) throws IOException, RecordException;
    }

    /** Reads games of which each begins in a line that {@code opens} it, under the few lines before as its title. */
    public void readEach(TextLines lines, Predicate<TextLine> opens, Titled game) throws IOException, RecordException {
        while (lines.peek() != null) {
            List<String> title = lines.before(opens);
            TextLine first = lines.next();
            if (first == null) {
                leaveOut(title);
            } else {
                game.read(first, TextLines.title(title));
            }
        }
    }

    /** Warns of lines of text that belong to no game. */
    public void leaveOut(List<String> texts) {
        String text = TextLines.title(texts);
        if (!text.isEmpty()) {
            sink.warn(TEXT.get("text.unused", Messages.excerpt(text)));
        }
    }

    /** Tells the sink the remarks. */
    public void report() {
        remarks.values().forEach(gathered -> gathered.reportTo(sink));
    }

    /** A date in the usual spelling. The games of a tournament share theirs, so the last one is remembered. */
    String date(String written, Supplier<String> place) {
        if (!written.equals(lastDate.written())) {
            String normal = Dates.normalize(written);
            lastDate = new Spelling(written, normal, normal.equals(written) && Dates.isAmbiguous(written));
        }
        if (lastDate.ambiguous()) {
            remark(TEXT, "date.ambiguous", place);
        }
        return lastDate.normal();
    }

    void countMove() throws RecordException {
        Refusals.checkMoves(++moves);
    }

    /** The games of a collection share their empty board. */
    private Position board(Rule rule, int size) {
        if (lastBoard == null || lastBoard.size() != size) {
            lastBoard = Position.empty(rule, size);
        }
        return lastBoard;
    }
}
