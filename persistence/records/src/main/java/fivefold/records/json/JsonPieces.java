package fivefold.records.json;

import com.fasterxml.jackson.core.JsonParser;
import fivefold.game.Move;
import fivefold.game.Rule;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.text.TextReader;
import fivefold.records.text.Texts;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Parts of a study as JSON, for those who store a study piece by piece. They hold all that a record does. */
public final class JsonPieces {
    private JsonPieces() {}

    public static byte[] write(Study study) throws IOException, RecordException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        StudyWriter.write(study, json, done -> {});
        return json.toByteArray();
    }

    public static Study readStudy(byte[] json) throws IOException, RecordException {
        try (TextReader text =
                Texts.open(() -> new ByteArrayInputStream(json), StandardCharsets.UTF_8, warning -> {})) {
            return StudyReader.read(text, new SalvagePoints(), Rule.FREESTYLE);
        }
    }

    /** Notes are written as a line of one pass, which fits any position. */
    public static byte[] write(Notes notes) throws IOException, RecordException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        try (JsonOutput out = new JsonOutput(json, false)) {
            Node pass = Node.of(Move.PASS, notes, List.of());
            new TreeWriter(out, done -> {}).write(Node.EMPTY_ROOT.withChildren(List.of(pass)));
        }
        return json.toByteArray();
    }

    public static Notes readNotes(byte[] json) throws IOException, RecordException {
        try (JsonParser parser = Json.FACTORY.createParser(new String(json, StandardCharsets.UTF_8))) {
            parser.nextToken();
            JsonInput in = new JsonInput(parser);
            return new TreeReader(in, new PointCheck(in), new MoveCount())
                    .read()
                    .get(0)
                    .notes();
        }
    }
}
