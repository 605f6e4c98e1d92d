package fivefold.lan.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.GameException;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Studies, and places in them, as parts of messages. */
public final class StudyJson {
    private static final int NEW_LINE = -1;

    private StudyJson() {}

    public static Message with(Study study, Message message) throws IOException, RecordException {
        return message.with("record", new String(JsonPieces.write(study), UTF_8));
    }

    /** For one line of moves, which no limit can refuse. */
    public static Message withLine(Study line, Message message) {
        try {
            return with(line, message);
        } catch (IOException | RecordException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static Study read(Message message) {
        try {
            return JsonPieces.readStudy(message.text("record").getBytes(UTF_8));
        } catch (IOException | RecordException | GameException malformed) {
            throw new ProtocolViolation("an unreadable record: " + malformed.getMessage());
        }
    }

    /** The protocol lets a host send an edit in place of the study. */
    public static Study patched(Study study, Message patch) {
        Snapshot place = new Snapshot(study, cursorIn(study, patch));
        Chapter part = read(patch).chapter(0);
        if (!part.start().equals(Chapter.of(place.position()).start())) {
            throw new ProtocolViolation("a patch for another position");
        }
        Iterator<Node> lines = part.root().children().iterator();
        List<Node> children = new ArrayList<>();
        for (int index : patch.integers("children")) {
            if (index == NEW_LINE
                    ? !lines.hasNext()
                    : index < 0 || index >= place.node().childCount()) {
                throw new ProtocolViolation("a patch names a move that is not there");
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
            throw new ProtocolViolation("a place that the study does not have");
        }
        return cursor;
    }
}
