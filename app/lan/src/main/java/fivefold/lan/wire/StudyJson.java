package fivefold.lan.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A shared study as messages: whole at first, and then as the one node that holds all that an edit has changed. */
@SuppressWarnings("ReferenceEquality") // an edit keeps the very nodes that it does not touch
public final class StudyJson {
    private static final int NEW_LINE = -1;

    private StudyJson() {}

    public static Message whole(Study study) throws IOException, RecordException {
        return Message.of("study").with("record", new String(JsonPieces.write(study), UTF_8));
    }

    /** Null unless the two differ in the tree of one chapter and in nothing else. */
    public static @Nullable Message patch(Study before, Study after) throws IOException, RecordException {
        if (before.chapters().size() != after.chapters().size()
                || !before.extras().equals(after.extras())) {
            return null;
        }
        int[] changed = IntStream.range(0, after.chapters().size())
                .filter(index -> before.chapter(index) != after.chapter(index))
                .toArray();
        if (changed.length != 1
                || !before.chapter(changed[0])
                        .withRoot(Node.EMPTY_ROOT)
                        .equals(after.chapter(changed[0]).withRoot(Node.EMPTY_ROOT))) {
            return null;
        }
        Chapter chapter = after.chapter(changed[0]);
        Node old = before.chapter(changed[0]).root();
        Node fresh = chapter.root();
        NodePath path = NodePath.ROOT;
        for (int child = onlyChange(old, fresh); child >= 0; child = onlyChange(old, fresh)) {
            old = old.child(child);
            fresh = fresh.child(child);
            path = path.child(child);
        }
        List<Integer> order = new ArrayList<>();
        List<Node> lines = new ArrayList<>();
        for (Node child : fresh.children()) {
            order.add(indexOf(child, old));
            if (indexOf(child, old) == NEW_LINE) {
                lines.add(child);
            }
        }
        Study part = Study.of(Chapter.of(chapter.positionAt(path)).withRoot(Node.of(Move.PASS, fresh.notes(), lines)));
        return place(new Cursor(changed[0], path), Message.of("patch"))
                .with("record", new String(JsonPieces.write(part), UTF_8))
                .with("children", order);
    }

    public static Study read(Message message) {
        try {
            return JsonPieces.readStudy(message.text("record").getBytes(UTF_8));
        } catch (IOException | RecordException | GameException malformed) {
            throw new Breach("an unreadable record: " + malformed.getMessage());
        }
    }

    public static Study patched(Study study, Message patch) {
        Snapshot place = new Snapshot(study, cursorIn(study, patch));
        Chapter part = read(patch).chapter(0);
        if (!part.start().equals(Chapter.of(place.position()).start())) {
            throw new Breach("a patch for another position");
        }
        Iterator<Node> lines = part.root().children().iterator();
        List<Node> children = new ArrayList<>();
        for (int index : patch.integers("children")) {
            if (index == NEW_LINE
                    ? !lines.hasNext()
                    : index < 0 || index >= place.node().childCount()) {
                throw new Breach("a patch names a move that is not there");
            }
            children.add(index == NEW_LINE ? lines.next() : place.node().child(index));
        }
        Node node = Node.of(place.node().move(), part.root().notes(), children);
        for (NodePath step = place.path(); !step.isRoot(); step = step.parent()) {
            Node parent = place.at(step.parent()).node();
            List<Node> siblings = new ArrayList<>(parent.children());
            siblings.set(step.index(), node);
            node = parent.withChildren(siblings);
        }
        return study.withChapter(place.cursor().chapter(), place.chapter().withRoot(node));
    }

    public static Message place(Cursor cursor, Message message) {
        return message.with("chapter", cursor.chapter())
                .with("path", Arrays.stream(cursor.path().indices()).boxed().toList());
    }

    public static Cursor cursorIn(Study study, Message message) {
        List<Integer> path = message.integers("path");
        Cursor cursor = new Cursor(
                (int) Math.min(Integer.MAX_VALUE, message.count("chapter")),
                NodePath.of(path.stream().mapToInt(Integer::intValue).toArray()));
        if (path.stream().anyMatch(index -> index < 0) || !cursor.within(study).equals(cursor)) {
            throw new Breach("a place that the study does not have");
        }
        return cursor;
    }

    /** The one child below which all the difference lies, or -1. */
    private static int onlyChange(Node old, Node fresh) {
        if (old.childCount() != fresh.childCount() || !old.notes().equals(fresh.notes())) {
            return -1;
        }
        int[] changed = IntStream.range(0, old.childCount())
                .filter(index -> old.child(index) != fresh.child(index))
                .toArray();
        return changed.length == 1
                        && old.child(changed[0])
                                .move()
                                .equals(fresh.child(changed[0]).move())
                ? changed[0]
                : -1;
    }

    private static int indexOf(Node child, Node parent) {
        return IntStream.range(0, parent.childCount())
                .filter(index -> parent.child(index) == child)
                .findFirst()
                .orElse(NEW_LINE);
    }
}
