package fivefold.records.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.HeldFiles;
import fivefold.records.files.RecordFiles;
import fivefold.study.lessons.Roster;
import fivefold.study.text.PositionText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A coach's roster, as a line of JSON for each answer. Adding a line waits for no disk, so a class can keep each answer
 * before it confirms it.
 */
public final class RosterFile {
    private static final Messages TEXT = Messages.of(RosterFile.class);
    private static final int VERSION = 1;
    private static final JsonFactory FACTORY = new JsonFactory();

    private final Path file;

    /** The lines that could be read, and a message for each that could not. */
    public record Contents(Roster roster, List<String> faults) {}

    public RosterFile(Path home) {
        file = home.resolve("roster.jsonl");
    }

    public Contents read() throws RecordException {
        List<Roster.Entry> entries = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<String> lines = lines();
        for (int index = 0; index < lines.size(); index++) {
            try {
                if (!lines.get(index).isBlank()) {
                    entries.add(entryOf(lines.get(index)));
                }
            } catch (RecordException fault) {
                faults.add(fault.in(TEXT.get("line", index + 1))
                        .in(file.toString())
                        .getMessage());
            }
        }
        return new Contents(new Roster(entries), faults);
    }

    /** Each line comes after a line break, so one that a power cut has torn spoils no other. */
    public void add(List<Roster.Entry> entries) throws RecordException {
        String text = entries.stream().map(entry -> "\n" + lineOf(entry)).collect(Collectors.joining());
        try {
            Files.createDirectories(file.getParent());
            HeldFiles.retrying(() ->
                    Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND));
        } catch (IOException failure) {
            throw new RecordException(file.toString(), TEXT.get("unwritable", failure.getMessage()));
        }
    }

    /** Adds those that it does not have, and returns how many they are. */
    public int addNew(Roster handedIn) throws RecordException {
        List<Roster.Entry> fresh = read().roster().newAmong(handedIn);
        add(fresh);
        return fresh.size();
    }

    /** Lines that cannot be read stay. Returns the backup. */
    public Optional<Path> remove(String pupil) throws RecordException {
        List<String> kept = lines().stream().filter(line -> !isOf(pupil, line)).toList();
        return RecordFiles.write(String.join("\n", kept).getBytes(UTF_8), file);
    }

    public static String lineOf(Roster.Entry entry) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("pupil", entry.pupil());
            json.writeStringField("seat", entry.seat());
            ResultRow.writeFields(entry.result(), json);
            Roster.Asked asked = entry.asked();
            if (asked != null) {
                json.writeStringField("rule", Ids.of(asked.position().rule()));
                json.writeNumberField("size", asked.position().size());
                json.writeStringField("stones", Notation.stones(asked.position()));
                json.writeStringField("answer", asked.answer().toString());
            }
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toString(UTF_8);
    }

    public static Roster.Entry entryOf(String line) throws RecordException {
        ResultRow row;
        try (JsonParser json = FACTORY.createParser(line)) {
            json.nextToken();
            row = ResultRow.read(json).unplaced();
        } catch (IOException malformed) {
            throw new RecordException(TEXT.get("malformed"));
        }
        if (row.value("version", Integer::valueOf) != VERSION) {
            throw new RecordException(TEXT.get("version", VERSION));
        }
        return new Roster.Entry(
                row.value("pupil", text -> text),
                row.value("seat", text -> text),
                row.result(),
                row.fields().containsKey("stones") ? askedIn(row) : null);
    }

    private static Roster.Asked askedIn(ResultRow row) throws RecordException {
        Rule rule = row.value("rule", text -> Ids.find(Rule.class, text));
        int size = row.value("size", Integer::valueOf);
        return new Roster.Asked(
                row.value("stones", text -> PositionText.parse(text, rule, size).start()),
                row.value("answer", Notation::parsePoint));
    }

    private static boolean isOf(String pupil, String line) {
        try {
            return entryOf(line).pupil().equals(pupil);
        } catch (RecordException unreadable) {
            return false;
        }
    }

    private List<String> lines() throws RecordException {
        try {
            return new String(Files.readAllBytes(file), UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .toList();
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException failure) {
            throw new RecordException(file.toString(), TEXT.get("unreadable", failure.getMessage()));
        }
    }
}
