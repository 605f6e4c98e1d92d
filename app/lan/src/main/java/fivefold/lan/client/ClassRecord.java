package fivefold.lan.client;

import fivefold.game.Move;
import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.lan.ShownLine;
import fivefold.study.edit.Containment;
import fivefold.study.edit.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a pupil takes home from a class: the records handed out, and every line that was shown and is not in them. */
public final class ClassRecord {
    private final List<Chapter> handedOut = new ArrayList<>();
    private final List<Chapter> shown = new ArrayList<>();
    private Extras extras = Extras.NONE;
    private @Nullable Snapshot last;

    /** Adds the line to the chapter of the same start and heading. */
    public void see(Snapshot place) {
        Snapshot line = ShownLine.of(place);
        Chapter heading = headingOf(line.chapter());
        List<Chapter> known = shown.stream().map(ClassRecord::headingOf).toList();
        Snapshot before = last;
        boolean stayed = before != null
                && headingOf(before.chapter()).equals(heading)
                && before.moves().equals(line.moves());
        // A title that is being typed would otherwise leave a chapter for each letter.
        int index = before != null && !known.contains(heading) && isRetitled(before, line)
                ? known.indexOf(headingOf(before.chapter()))
                : known.indexOf(heading);
        last = line;
        if (index < 0) {
            shown.add(line.chapter());
        } else {
            shown.set(
                    index,
                    heading.withRoot(added(
                            shown.get(index).root(), line.moves(), line.node().notes(), stayed)));
        }
    }

    /** It takes the place of the chapters that it has all of. */
    public void receive(Study handout) {
        handedOut.removeIf(chapter -> isIn(handout.chapters(), chapter));
        handedOut.addAll(0, handout.chapters());
        extras = handout.extras();
    }

    /** Empty until something has been shown. */
    public Optional<Study> study() {
        List<Chapter> chapters = Stream.concat(
                        handedOut.stream(), shown.stream().filter(chapter -> !isIn(handedOut, chapter)))
                .toList();
        return chapters.isEmpty() ? Optional.empty() : Optional.of(new Study(chapters, extras));
    }

    private static Chapter headingOf(Chapter chapter) {
        return chapter.withRoot(Node.EMPTY_ROOT);
    }

    private static boolean isIn(List<Chapter> chapters, Chapter part) {
        return chapters.stream().anyMatch(whole -> Containment.holds(whole, part));
    }

    private static boolean isRetitled(Snapshot before, Snapshot after) {
        Chapter old = before.chapter();
        String one = old.heading();
        String other = after.chapter().heading();
        return old.start().equals(after.chapter().start())
                && old.root().equals(after.chapter().root())
                && (one.startsWith(other) || other.startsWith(one));
    }

    /** A lesson passes over a place without its notes, so only an edit in place removes them. */
    private static Node added(Node root, List<Move> moves, Notes notes, boolean edited) {
        List<Node> path = new ArrayList<>(List.of(root));
        for (Move move : moves) {
            Node parent = path.get(path.size() - 1);
            int index = parent.indexOf(move);
            path.add(index < 0 ? Node.of(move, Notes.NONE, List.of()) : parent.child(index));
        }
        Node node = path.remove(path.size() - 1);
        node = edited || !notes.equals(Notes.NONE) ? node.withNotes(notes) : node;
        while (!path.isEmpty()) {
            Node parent = path.remove(path.size() - 1);
            List<Node> children = new ArrayList<>(parent.children());
            int index = parent.indexOf(node.move());
            if (index < 0) {
                children.add(node);
            } else {
                children.set(index, node);
            }
            node = parent.withChildren(children);
        }
        return node;
    }
}
