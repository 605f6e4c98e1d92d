package fivefold.formats.sgf;

import fivefold.formats.tree.Alphabet;
import fivefold.formats.tree.Walk;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Writes each chapter as a game of one collection. */
final class SgfWriter {
    /** Board text is a label of the node before, for as many of its moves as can be different ones. */
    private static final int MOST_LABELLED = Position.MAX_SIZE * Position.MAX_SIZE + 1;

    private final SgfOutput out;
    private final Chapter chapter;
    private final SgfPoints board;

    private SgfWriter(SgfOutput out, Chapter chapter) {
        this.out = out;
        this.chapter = chapter;
        this.board = new SgfPoints(chapter.start().size());
    }

    static void write(Study study, Charset encoding, OutputStream stream, DoubleConsumer progress)
            throws IOException, RecordException {
        boolean wide = encoding.equals(StandardCharsets.UTF_16LE) || encoding.equals(StandardCharsets.UTF_16BE);
        if (!wide && !encoding.equals(StandardCharsets.UTF_16)) {
            Alphabet.requireAsciiBased(encoding);
        }
        SgfOutput out = new SgfOutput(new OutputStreamWriter(stream, encoding));
        out.sign(wide ? "\uFEFF" : "");
        WriteProgress writeProgress = WriteProgress.ofMoves(study.chapters(), progress);
        for (Chapter chapter : study.chapters()) {
            new SgfWriter(out, chapter).writeGame(encoding, writeProgress);
        }
        out.flush();
    }

    private void writeGame(Charset encoding, WriteProgress writeProgress) throws IOException {
        out.node("(;");
        Map<String, List<String>> kept = SgfExtras.in(chapter.extras());
        HeadingWriter.write(chapter, encoding, kept, out);
        Node root = chapter.root();
        out.text(Names.BOARD_TEXT, root.notes().signpost().text());
        writeNotes(root);
        kept.forEach(out::list);
        out.endLine();
        for (Walk walk = new Walk(root); walk.step(); ) {
            boolean variation = walk.parent().childCount() > 1;
            if (walk.isLeaving()) {
                out.sign(variation ? ")" : "");
            } else {
                out.node(variation ? "(;" : ";");
                writeMove(walk);
                writeProgress.step();
            }
        }
        out.sign(")");
        out.endLine();
    }

    private void writeMove(Walk walk) {
        Node node = walk.node();
        out.word(Names.of(chapter.start().toMove().after(walk.depth() - 1)), board.spell(node.move()));
        String text = node.notes().signpost().text();
        boolean underLabel = node.move() instanceof Point point
                && walk.parent().notes().marks().labels().containsKey(point);
        if (underLabel || !(text.isEmpty() || isLabelledByParent(walk.parent(), walk.index()))) {
            out.word(Names.BOARD_TEXT, Property.escaped(text));
        }
        writeNotes(node);
    }

    private static boolean isLabelledByParent(Node parent, int index) {
        Node child = parent.child(index);
        return !child.notes().signpost().text().isEmpty()
                && index < MOST_LABELLED
                && child.move() instanceof Point point
                && !parent.notes().marks().labels().containsKey(point)
                && parent.indexOf(point) == index;
    }

    private void writeNotes(Node node) {
        writeLabels(node);
        Notes notes = node.notes();
        if (notes.equals(Notes.NONE)) {
            return;
        }
        writeFigures(notes.marks());
        Glyph glyph = notes.glyph();
        if (glyph != null) {
            out.word(Names.of(glyph), Names.valueOf(glyph));
        }
        if (notes.signpost().marked()) {
            out.word(Names.MARKED, "");
        }
        Rating rating = notes.signpost().rating();
        if (rating != null) {
            out.word(
                    Names.RATING,
                    Ids.of(rating.verdict()) + " " + rating.score() + " " + rating.depth() + " "
                            + Ids.of(rating.bound()));
        }
        out.text("C", notes.comment());
        SgfExtras.in(notes.extras()).forEach(out::list);
    }

    private void writeLabels(Node node) {
        List<String> labels = new ArrayList<>();
        node.notes().marks().labels().forEach((point, text) -> labels.add(label(point, text)));
        for (int i = 0; i < node.childCount(); i++) {
            if (isLabelledByParent(node, i)) {
                labels.add(label(
                        node.child(i).move(), node.child(i).notes().signpost().text()));
            }
        }
        out.list("LB", labels);
    }

    private String label(Move point, String text) {
        return board.spell(point) + ":" + Property.escaped(text);
    }

    private void writeFigures(Marks marks) {
        for (Marks.Symbol symbol : Marks.Symbol.values()) {
            out.list(
                    Names.of(symbol),
                    marks.symbols().entrySet().stream()
                            .filter(mark -> mark.getValue() == symbol)
                            .map(mark -> board.spell(mark.getKey()))
                            .toList());
        }
        out.list(
                "AR",
                marks.arrows().stream()
                        .map(arrow -> board.spell(arrow.from()) + ":" + board.spell(arrow.to()))
                        .toList());
    }
}
