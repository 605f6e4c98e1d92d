package fivefold.formats.renlib;

import fivefold.formats.tree.Damage;
import fivefold.formats.tree.Refusals;
import fivefold.formats.tree.Remarks;
import fivefold.formats.tree.TreeBuilder;
import fivefold.formats.tree.Unplayable;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordSink;
import fivefold.records.RecordSource;
import fivefold.records.text.TextDecoder;
import fivefold.records.text.TextSample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a library twice: first to count its moves and sample its text, which needs no memory, then to build it. */
final class LibReader {
    private static final Position START = Position.empty(Rule.RENJU, LibLayout.SIZE);

    private final LibRecords records;
    private final LibNotes notes;
    private final Unplayable unplayable = new Unplayable();
    private final Remarks remarks = new Remarks(LibFormat.TEXT);
    private final TreeBuilder tree = new TreeBuilder(START, unplayable);
    private boolean hasRootRecord;
    private boolean passes;

    private LibReader(LibRecords records, TextDecoder decoder) {
        this.records = records;
        this.notes = new LibNotes(decoder);
    }

    static void read(RecordSource source, @Nullable Charset encoding, RecordSink sink)
            throws IOException, RecordException {
        TextDecoder decoder = survey(source).decoder(encoding, sink);
        try (InputStream in = source.open()) {
            Chapter chapter = new LibReader(new LibRecords(in), decoder).build(sink);
            decoder.finish();
            sink.accept(Study.of(chapter));
        }
    }

    private static TextSample survey(RecordSource source) throws IOException, RecordException {
        TextSample sample = new TextSample();
        try (InputStream in = source.open()) {
            LibRecords records = new LibRecords(in);
            for (long moves = 0; records.next(); ) {
                moves += records.isMove() ? 1 : 0;
                Refusals.checkMoves(moves);
                records.comment.offerTo(sample);
                records.boardText.offerTo(sample);
            }
            return sample;
        } catch (Damage metAgainInTheSecondPass) {
            return sample;
        }
    }

    private Chapter build(RecordSink sink) throws IOException, RecordException {
        try {
            while (records.next()) {
                add(notes.of(records));
            }
            if (records.mayGoOn()) {
                sink.warn(LibFormat.TEXT.get("mayGoOn", records.place()));
            }
        } catch (Damage damage) {
            sink.damaged(damage.fault());
        }
        unplayable.reportTo(sink);
        remarks.reportTo(sink);
        Node root = tree.finish();
        return RuleLine.takenFrom(new Chapter("", START, true, GameInfo.NONE, root, extrasOf(root)));
    }

    private void add(Notes found) {
        if (records.depth() == 0) {
            hasRootRecord = true;
            tree.annotate(none -> found);
            return;
        }
        tree.returnTo(records.depth() - 1);
        if (!records.isMove()) {
            addLabel(found);
            return;
        }
        if (records.has(LibLayout.LABEL_ONLY)) {
            remarks.add("label.withMoves", records::place);
        }
        Move move = records.move();
        passes |= !(move instanceof Point);
        tree.enter(move, found);
    }

    private void addLabel(Notes found) {
        String text = found.signpost().text();
        if (!found.comment().isEmpty() || found.signpost().marked()) {
            remarks.add("label.withNotes", records::place);
        }
        if (!text.isEmpty()
                && !(records.move() instanceof Point point
                        && tree.label(point, text).isEmpty())) {
            remarks.add("label.misplaced", records::place);
        }
    }

    private Extras extrasOf(Node root) {
        boolean usual = !hasRootRecord
                || (records.version() == LibLayout.NEWEST_VERSION && !LibLayout.impliesRoot(root, passes));
        return usual ? Extras.NONE : new Extras(Map.of(LibExtras.VERSION, LibExtras.digits(records.version())));
    }
}
