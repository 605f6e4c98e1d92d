package fivefold.records.recovery;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a tree as its difference from an earlier one, each node before its children. {@link TreePatch} reads it. */
@SuppressWarnings("ReferenceEquality") // an edit shares whatever it does not change
final class TreeDifference {
    private final FrameOutput out;
    private final MovedBranches displaced;
    private final Map<Notes, Integer> knownNotes = new HashMap<>();
    private final Deque<Parent> open = new ArrayDeque<>();

    /** A node whose children are being written. */
    private static final class Parent {
        private final Node node;
        private final @Nullable Node forerunner;
        private final int @Nullable [] forerunners;
        private int next;

        Parent(Node node, @Nullable Node forerunner) {
            this.node = node;
            this.forerunner = forerunner;
            this.forerunners = forerunner == null ? null : ChildMatching.of(forerunner, node);
        }

        int forerunnerOf(int child) {
            return forerunners == null ? ChildMatching.NONE : forerunners[child];
        }
    }

    private TreeDifference(FrameOutput out, MovedBranches displaced) {
        this.out = out;
        this.displaced = displaced;
    }

    static void write(Node before, Node after, FrameOutput out) throws IOException, RecordException {
        TreeDifference difference = new TreeDifference(out, new MovedBranches(before, after));
        difference.spellOut(after, before, 0);
        while (!difference.open.isEmpty()) {
            difference.writeNextChild();
        }
    }

    private void writeNextChild() throws IOException, RecordException {
        Parent parent = open.getFirst();
        Node child = parent.node.child(parent.next);
        int index = parent.forerunnerOf(parent.next);
        Node forerunner = index == ChildMatching.NONE
                ? null
                : requireNonNull(parent.forerunner).child(index);
        int kept = child == forerunner ? keptInRow(parent, index) : 0;
        parent.next += Math.max(kept, 1);
        if (parent.next == parent.node.childCount()) {
            open.pop();
        }
        if (kept > 0) {
            out.word(DifferenceTag.KEPT);
            out.number(index);
            out.number(kept);
            return;
        }
        NodePath formerPlace = displaced.placeOf(child);
        if (formerPlace != null) {
            out.word(DifferenceTag.MOVED);
            out.path(formerPlace);
        } else {
            spellOut(child, forerunner, index);
        }
    }

    private static int keptInRow(Parent parent, int first) {
        Node before = requireNonNull(parent.forerunner);
        int most = Math.min(before.childCount() - first, parent.node.childCount() - parent.next);
        int count = 1;
        while (count < most && before.child(first + count) == parent.node.child(parent.next + count)) {
            count++;
        }
        return count;
    }

    private void spellOut(Node node, @Nullable Node forerunner, int index) throws IOException, RecordException {
        Notes notes = node.notes();
        Integer known = null;
        int form;
        if (notes == Notes.NONE) {
            form = DifferenceTag.NO_NOTES;
        } else if (forerunner != null && notes == forerunner.notes()) {
            form = DifferenceTag.SAME_NOTES;
        } else {
            known = knownNotes.get(notes);
            form = known == null ? DifferenceTag.NEW_NOTES : DifferenceTag.KNOWN_NOTES;
        }
        out.word(DifferenceTag.of(forerunner == null ? DifferenceTag.FRESH : DifferenceTag.CHANGED, form, node));
        if (forerunner != null) {
            out.number(index);
        }
        if (known != null) {
            out.number(known);
        } else if (form == DifferenceTag.NEW_NOTES) {
            introduce(notes);
        }
        if (node.childCount() >= DifferenceTag.MANY) {
            out.number(node.childCount());
        }
        if (node.childCount() > 0) {
            open.push(new Parent(node, forerunner));
        }
    }

    private void introduce(Notes notes) throws IOException, RecordException {
        if (knownNotes.size() == DifferenceTag.MOST_KNOWN_NOTES) {
            knownNotes.clear();
        }
        knownNotes.put(notes, knownNotes.size());
        out.bytes(JsonPieces.write(notes));
    }
}
