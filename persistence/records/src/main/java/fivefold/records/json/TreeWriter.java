package fivefold.records.json;

import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.records.RecordException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;

/** Writes move trees. The brackets that are open stand on a stack of its own, so depth costs no recursion. */
final class TreeWriter {
    private static final int MOVES_IN_ROW = 10;
    private static final int MOVES_BETWEEN_REPORTS = 1 << 14;

    private final JsonOutput out;
    private final LongConsumer progress;
    private final Deque<Bracket> open = new ArrayDeque<>();
    private long written;

    /** An array that has been opened. */
    private interface Bracket {
        /** Writes one element, or the closing bracket. */
        void advance() throws IOException, RecordException;
    }

    /** {@code progress} is told now and then how many moves have been written. */
    TreeWriter(JsonOutput out, LongConsumer progress) {
        this.out = out;
        this.progress = progress;
    }

    void write(Node root) throws IOException, RecordException {
        enterLine(root, 0);
        while (!open.isEmpty()) {
            open.getFirst().advance();
        }
    }

    private void enterLine(Node parent, int index) throws IOException, RecordException {
        if (open.size() > 2 * Json.MAX_VARIATION_DEPTH) {
            throw new RecordException(Json.TEXT.get("limit.variations", Json.MAX_VARIATION_DEPTH));
        }
        out.startArray(fitsInRow(parent, index) ? JsonLayout.Flow.ROW : JsonLayout.Flow.COLUMN);
        open.push(new Line(parent, index));
    }

    private static boolean fitsInRow(Node parent, int index) {
        Node node = parent;
        for (int length = 0; node.childCount() > 0; length++) {
            int next = length == 0 ? index : 0;
            if (length == MOVES_IN_ROW || !isBare(node, next)) {
                return false;
            }
            node = node.child(next);
        }
        return true;
    }

    private static boolean isBare(Node parent, int index) {
        return !carriesVariations(parent, index) && parent.child(index).notes().equals(Notes.NONE);
    }

    /** Alternatives hang on the first of the siblings. */
    private static boolean carriesVariations(Node parent, int index) {
        return index == 0 && parent.childCount() > 1;
    }

    private final class Line implements Bracket {
        private Node parent;
        private int index;
        private int movesInRow;

        Line(Node parent, int index) {
            this.parent = parent;
            this.index = index;
        }

        @Override
        public void advance() throws IOException, RecordException {
            if (parent.childCount() == 0) {
                out.end();
                open.pop();
                return;
            }
            Node node = parent.child(index);
            if (isBare(parent, index)) {
                writeBare(node);
            } else {
                writeAnnotated(node);
            }
            parent = node;
            index = 0;
            if (++written % MOVES_BETWEEN_REPORTS == 0) {
                progress.accept(written);
            }
        }

        private void writeBare(Node node) throws IOException {
            if (movesInRow++ % MOVES_IN_ROW != 0) {
                out.stayInRow();
            }
            out.move(node.move());
        }

        private void writeAnnotated(Node node) throws IOException, RecordException {
            movesInRow = 0;
            Notes notes = node.notes();
            boolean isBrief = notes.comment().isEmpty()
                    && notes.analysis() == null
                    && notes.review().judgement() == null;
            out.startObject(isBrief ? JsonLayout.Flow.ROW : JsonLayout.Flow.COLUMN);
            out.name(JsonField.MOVE).move(node.move());
            if (!notes.equals(Notes.NONE)) {
                NotesWriter.write(notes, out, UnknownFields.of(notes.extras()));
            }
            if (carriesVariations(parent, index)) {
                out.name(JsonField.VARIATIONS).startArray(JsonLayout.Flow.COLUMN);
                open.push(new Variations(parent));
            } else {
                out.end();
            }
        }
    }

    /** The last field of a move, so its end closes the move's object too. */
    private final class Variations implements Bracket {
        private final Node parent;
        private int next = 1;

        Variations(Node parent) {
            this.parent = parent;
        }

        @Override
        public void advance() throws IOException, RecordException {
            if (next < parent.childCount()) {
                enterLine(parent, next++);
            } else {
                out.end();
                out.end();
                open.pop();
            }
        }
    }
}
