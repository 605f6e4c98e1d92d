package fivefold.formats.renlib;

import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.ByteOutput;
import fivefold.formats.tree.Feature;
import fivefold.formats.tree.Walk;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.study.proof.Distances;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Writes the first chapter of a study as RenLib would. */
final class LibWriter {
    private static final Set<Feature> HOLDS =
            EnumSet.of(Feature.VARIATIONS, Feature.COMMENTS, Feature.LABELS, Feature.BOARD_TEXT, Feature.MARKED_MOVES);

    private final Study study;
    private final Chapter chapter;
    private final LibText text = new LibText();
    private final Charset encoding;

    private boolean passes;
    private boolean distances;
    private boolean ratingsLost;
    private long moves;

    LibWriter(Study study, @Nullable Charset encoding) {
        this.study = study;
        Chapter first = study.chapter(0);
        ratingsLost = first.root().notes().signpost().rating() != null;
        for (Walk walk = new Walk(first.root()); walk.step(); ) {
            if (!walk.isLeaving()) {
                survey(walk.node());
            }
        }

        this.chapter = distances && first.start().rule() != Rule.RENJU ? RuleLine.addedTo(first) : first;
        text.add(chapter.root().notes());
        this.encoding = encoding != null ? encoding : text.bestEncoding();
    }

    private void survey(Node node) {
        moves++;
        passes |= !(node.move() instanceof Point);
        if (!node.notes().equals(Notes.NONE)) {
            text.add(node.notes());
            Signpost signpost = node.notes().signpost();
            distances |= Distances.claimOf(signpost) != null;
            ratingsLost |= signpost.rating() != null && !Distances.fitsText(signpost.rating());
        }
    }

    List<String> losses() {
        Set<Feature> holds = EnumSet.copyOf(HOLDS);
        if (!ratingsLost) {
            holds.add(Feature.RATINGS);
        }
        List<String> lost = new ArrayList<>(Feature.lost(study, holds));
        lost.addAll(Feature.lostRule(study, distances ? chapter.start().rule() : Rule.RENJU));
        lost.addAll(Feature.lostExtras(study, "lib"));
        lost.addAll(text.lostIn(encoding));
        return lost;
    }

    void write(OutputStream stream, DoubleConsumer progress) throws IOException, RecordException {
        if (chapter.start().size() != LibLayout.SIZE) {
            throw new RecordException(
                    LibFormat.TEXT.get("write.size", chapter.start().size()));
        }
        Alphabet.requireAsciiBased(encoding);
        ByteOutput out = new ByteOutput(stream);
        writeBeginning(out);
        WriteProgress writeProgress = new WriteProgress(moves, progress);
        for (Walk walk = new Walk(chapter.root()); walk.step(); ) {
            if (walk.isLeaving()) {
                writeLabels(walk.node(), out);
            } else {
                writeNode(walk.node(), !walk.isLastChild() || hasLabels(walk.parent()), out);
                writeProgress.step();
            }
        }
        writeLabels(chapter.root(), out);
        out.drain();
    }

    private void writeBeginning(ByteOutput out) throws IOException {
        int kept = Math.min(LibExtras.number(chapter.extras(), LibExtras.VERSION), LibLayout.NEWEST_VERSION);
        if (kept == 0 && LibLayout.impliesRoot(chapter.root(), passes)) {
            out.write(LibLayout.header(LibLayout.OLD_VERSION));
        } else {
            out.write(LibLayout.header(kept == 0 ? LibLayout.NEWEST_VERSION : kept));
            writeRecord(Move.PASS, leafFlag(chapter.root()), chapter.root().notes(), out);
        }
    }

    private void writeNode(Node node, boolean hasSibling, ByteOutput out) throws IOException {
        writeRecord(node.move(), leafFlag(node) | (hasSibling ? LibLayout.HAS_SIBLING : 0), node.notes(), out);
    }

    /** Labels are records among the moves that follow. */
    private void writeLabels(Node node, ByteOutput out) throws IOException {
        if (!hasLabels(node)) {
            return;
        }
        int left = node.notes().marks().labels().size();
        for (Map.Entry<Point, String> label : node.notes().marks().labels().entrySet()) {
            int flags = LibLayout.LABEL_ONLY | LibLayout.LEAF | (--left > 0 ? LibLayout.HAS_SIBLING : 0);
            writeRecord(label.getKey(), flags, Notes.NONE.withSignpost(Signpost.NONE.withText(label.getValue())), out);
        }
    }

    private void writeRecord(Move move, int shape, Notes notes, ByteOutput out) throws IOException {
        String comment = notes.comment().isEmpty() ? "" : LibText.commentOf(notes);
        String boardText = LibText.labelOf(Distances.textWithRating(notes.signpost()));
        int extension = (LibExtras.number(notes.extras(), LibExtras.FLAGS) & ~LibLayout.BOARD_TEXT)
                | (boardText.isEmpty() ? 0 : LibLayout.BOARD_TEXT);
        out.write(LibLayout.codeOf(move));
        out.write(shape
                | (notes.signpost().marked() ? LibLayout.MARKED : 0)
                | (comment.isEmpty() ? 0 : LibLayout.COMMENT)
                | (notes.extras().fields().containsKey(LibExtras.START) ? LibLayout.START : 0)
                | (extension == 0 ? 0 : LibLayout.EXTENDED));
        if (extension != 0) {
            out.write(extension >> 8);
            out.write(extension);
        }
        writeString(comment, out);
        writeString(boardText, out);
    }

    private void writeString(String string, ByteOutput out) throws IOException {
        if (!string.isEmpty()) {
            byte[] bytes = string.getBytes(encoding);
            out.write(bytes);
            out.write(new byte[2 - bytes.length % 2]);
        }
    }

    private static int leafFlag(Node node) {
        return node.childCount() == 0 && !hasLabels(node) ? LibLayout.LEAF : 0;
    }

    private static boolean hasLabels(Node node) {
        return !node.notes().marks().labels().isEmpty();
    }
}
