package fivefold.records.recovery;

import fivefold.game.Move;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Applies what {@link TreeDifference} wrote to the earlier tree, sharing all that it leaves alone. */
final class TreePatch {
    private final FrameInput in;
    private final Node before;
    private final List<Notes> knownNotes = new ArrayList<>();
    private final Deque<Parent> open = new ArrayDeque<>();

    /** The finished children of all the open parents, outermost first. */
    private final List<Node> finished = new ArrayList<>();

    /** A node whose children will be those in {@code finished} from {@code first} up to {@code end}. */
    private record Parent(Move move, Notes notes, Node forerunner, int first, int end) {}

    private TreePatch(FrameInput in, Node before) {
        this.in = in;
        this.before = before;
    }

    static Node apply(Node before, FrameInput in) throws IOException, RecordException {
        return new TreePatch(in, before).read();
    }

    private Node read() throws IOException, RecordException {
        readEntry(Node.EMPTY_ROOT.withChildren(List.of(before)));
        while (!open.isEmpty()) {
            Parent parent = open.getFirst();
            if (finished.size() < parent.end) {
                readEntry(parent.forerunner);
            } else {
                FrameInput.require(finished.size() == parent.end);
                List<Node> children = finished.subList(parent.first, parent.end);
                Node node = Node.of(parent.move, parent.notes, children);
                children.clear();
                finished.add(node);
                open.pop();
            }
        }
        return finished.get(0);
    }

    private void readEntry(Node earlierParent) throws IOException, RecordException {
        int word = in.word();
        switch (DifferenceTag.kind(word)) {
            case DifferenceTag.KEPT -> {
                int first = in.number();
                finished.addAll(earlierParent.children().subList(first, first + in.number()));
            }
            case DifferenceTag.MOVED -> finished.add(before.at(in.path()));
            case DifferenceTag.CHANGED -> enter(word, earlierParent.child(in.number()));
            default -> enter(word, Node.EMPTY_ROOT);
        }
    }

    private void enter(int word, Node forerunner) throws IOException, RecordException {
        Notes notes = switch (DifferenceTag.notes(word)) {
            case DifferenceTag.SAME_NOTES -> forerunner.notes();
            case DifferenceTag.KNOWN_NOTES -> knownNotes.get(in.number());
            case DifferenceTag.NEW_NOTES -> readNotes();
            default -> Notes.NONE;
        };
        int children = DifferenceTag.children(word) == DifferenceTag.MANY ? in.number() : DifferenceTag.children(word);
        open.push(new Parent(DifferenceTag.move(word), notes, forerunner, finished.size(), finished.size() + children));
    }

    private Notes readNotes() throws IOException, RecordException {
        if (knownNotes.size() == DifferenceTag.MOST_KNOWN_NOTES) {
            knownNotes.clear();
        }
        Notes notes = JsonPieces.readNotes(in.bytes());
        knownNotes.add(notes);
        return notes;
    }
}
