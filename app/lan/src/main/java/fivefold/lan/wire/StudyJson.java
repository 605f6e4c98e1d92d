package fivefold.lan.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.GameException;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Studies, and places in them, as parts of messages. */
public final class StudyJson {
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
