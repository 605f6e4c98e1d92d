package fivefold.session.moves;

import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.session.records.TreeSize;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of the score sheet that are not folded away.
 *
 * <p>A small tree is shown as its main line, with folds within folds. In a library those would bury the moves that were
 * played under hundreds that were not, so there the line being read is shown flat, with the choices for its next move.
 */
public final class MoveRows {
    /**
     * A row in its place.
     *
     * @param others how many alternatives to its move are folded under it
     */
    public record Entry(MoveRow row, int indent, Fold fold, int others) {}

    private final Set<NodePath> opened = new HashSet<>();
    private Chapter chapter;
    private NodePath cursor;
    private NodePath line;
    private boolean library;
    private List<Entry> entries = List.of();

    /** {@code line} is the end of the line being read, and passes through the cursor. */
    public MoveRows(Chapter chapter, NodePath cursor, NodePath line) {
        this.chapter = chapter;
        this.cursor = cursor;
        this.line = line;
        reveal();
    }

    /** Follows a step or an edit, and tells whether there was one. */
    @SuppressWarnings("ReferenceEquality") // an unchanged chapter is the same instance
    public boolean follow(Chapter now, NodePath place, NodePath end) {
        if (now == chapter && place.equals(cursor) && end.equals(line)) {
            return false;
        }
        chapter = now;
        cursor = place;
        line = end;
        reveal();
        return true;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The index of the cursor's entry; -1 if that is folded away. */
    public int current() {
        NodePath shown = cursor.prefix(MoveRow.LONGEST_LINE);
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).row().path().equals(shown))
                .findFirst()
                .orElse(-1);
    }

    public void toggle(Entry entry) {
        if (!opened.remove(entry.row().path())) {
            opened.add(entry.row().path());
        }
        layOut();
    }

    private void reveal() {
        boolean wasLibrary = library;
        library = TreeSize.isLibrary(chapter.root());
        if (library || wasLibrary) {
            opened.clear();
        }
        if (!library) {
            Stream.iterate(MoveRow.at(chapter, cursor).foldedUnder(), Objects::nonNull, MoveRow::foldedUnder)
                    .forEach(fold -> opened.add(fold.path()));
        } else if (line.depth() > cursor.depth()) {
            opened.add(line.prefix(cursor.depth() + 1));
        }
        layOut();
    }

    private void layOut() {
        entries = library ? lineBeingRead() : wholeTree();
    }

    private List<Entry> lineBeingRead() {
        List<Entry> shown = new ArrayList<>();
        for (MoveRow row : MoveRow.along(chapter, line)) {
            Entry entry = new Entry(row, 0, foldOf(row, row.alternativeCount() > 0), row.alternativeCount());
            shown.add(entry);
            if (entry.fold() == Fold.OPEN) {
                row.alternatives().forEach(other -> shown.add(new Entry(other, 1, Fold.NONE, 0)));
            }
        }
        return shown;
    }

    private List<Entry> wholeTree() {
        List<Entry> shown = new ArrayList<>();
        Deque<Entry> waiting = new ArrayDeque<>();
        putFirst(waiting, MoveRow.topLevel(chapter), 0);
        while (!waiting.isEmpty()) {
            Entry entry = waiting.pop();
            shown.add(entry);
            if (entry.fold() == Fold.OPEN) {
                putFirst(waiting, entry.row().folded(), entry.indent() + 1);
            }
        }
        return shown;
    }

    private void putFirst(Deque<Entry> waiting, List<MoveRow> rows, int indent) {
        for (int index = rows.size() - 1; index >= 0; index--) {
            MoveRow row = rows.get(index);
            int others = row.path().index() == 0 ? row.alternativeCount() : 0;
            waiting.push(new Entry(row, indent, foldOf(row, row.hasFold()), others));
        }
    }

    private Fold foldOf(MoveRow row, boolean hasFold) {
        if (!hasFold) {
            return Fold.NONE;
        }
        return opened.contains(row.path()) ? Fold.OPEN : Fold.SHUT;
    }
}
