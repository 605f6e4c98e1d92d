package fivefold.session.board;

import fivefold.game.Point;
import fivefold.game.study.Marks;
import fivefold.session.records.Document;
import fivefold.study.edit.Edit;
import fivefold.study.edit.NoteEdit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts marks on the position in view, and takes them off again. */
final class MarkEditor {
    private final Document document;
    private final Consumer<Edit> edits;
    private @Nullable Point arrowTail;

    MarkEditor(Document document, Consumer<Edit> edits) {
        this.document = document;
        this.edits = edits;
        document.changed().listen(() -> arrowTail = null);
    }

    /** Where the arrow being drawn begins, if one is. */
    @Nullable
    Point arrowTail() {
        return arrowTail;
    }

    /** Begins an arrow, or ends the one that is begun. Ending it on its own tail, or nowhere, draws none. */
    void arrow(@Nullable Point point) {
        Point tail = arrowTail;
        arrowTail = tail == null ? point : null;
        if (tail != null && point != null && !tail.equals(point)) {
            set(marks().toggle(new Marks.Arrow(tail, point)));
        }
    }

    void symbol(Point point, Marks.Symbol symbol) {
        set(marks().toggle(point, symbol));
    }

    void letter(Point point) {
        set(marks().withLabel(point, marks().labels().containsKey(point) ? "" : nextLetter()));
    }

    void label(Point point, BoardActions.Prompts prompts) {
        String label = prompts.label(marks().labels().getOrDefault(point, ""));
        if (label != null) {
            set(marks().withLabel(point, label.strip()));
        }
    }

    /** The first unused label of A to Z, then A2 to Z2, and so on. */
    private String nextLetter() {
        return IntStream.iterate(0, n -> n + 1)
                .mapToObj(n -> Character.toString('A' + n % 26) + (n < 26 ? "" : n / 26 + 1))
                .filter(letter -> !marks().labels().containsValue(letter))
                .findFirst()
                .orElseThrow();
    }

    private Marks marks() {
        return document.now().node().notes().marks();
    }

    private void set(Marks marks) {
        edits.accept(new NoteEdit.SetMarks(document.cursor(), marks));
    }
}
