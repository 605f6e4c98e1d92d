package fivefold.records.results;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Listing;
import fivefold.records.files.Progress;
import fivefold.records.files.RecordFiles;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Pupil;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads and writes one pupil's results. */
public final class ResultsFile {
    private static final Messages TEXT = Messages.of(ResultsFile.class);
    private static final String FORMAT = "fivefold-results";
    private static final int VERSION = 1;
    private static final long MOST_BYTES = 16 << 20;
    private static final JsonFactory FACTORY = new JsonFactory();

    /** The files of a folder that could be read, and a message for each that could not. */
    public record Folder(List<Pupil> pupils, List<String> faults) {}

    private ResultsFile() {}

    /** Returns the backup of a file that was there. */
    public static Optional<Path> write(Pupil pupil, Path file) throws RecordException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(bytes).useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeStringField("format", FORMAT);
            json.writeNumberField("version", VERSION);
            json.writeStringField("pupil", pupil.name());
            json.writeStringField("home", pupil.home());
            json.writeArrayFieldStart("results");
            for (Answered result : pupil.results()) {
                json.writeStartObject();
                ResultRow.writeFields(result, json);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return RecordFiles.write(bytes.toByteArray(), file);
    }

    /** Reads every {@code .json} file in a folder and below it. */
    public static Folder readAll(Path folder, Progress progress) {
        List<Pupil> pupils = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        List<Path> files = Listing.of(
                folder, file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"));
        for (int index = 0; index < files.size() && !progress.cancelled(); index++) {
            progress.report((double) index / files.size());
            try {
                pupils.add(read(
                        files.get(index), folder.relativize(files.get(index)).toString()));
            } catch (RecordException fault) {
                faults.add(String.valueOf(fault.getMessage()));
            }
        }
        return new Folder(pupils, faults);
    }

    private static Pupil read(Path file, String name) throws RecordException {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw new RecordException(name, TEXT.get("unfit", MOST_BYTES >> 20));
            }
            try (JsonParser json = FACTORY.createParser(file.toFile())) {
                return readPupil(json, name);
            } catch (RecordException fault) {
                throw fault.in(name);
            }
        } catch (JsonProcessingException malformed) {
            throw fault(malformed.getLocation(), TEXT.get("malformed")).in(name);
        } catch (IOException failure) {
            throw new RecordException(name, TEXT.get("unreadable", failure.getMessage()));
        }
    }

    private static Pupil readPupil(JsonParser json, String file) throws IOException, RecordException {
        Map<String, String> heading = new HashMap<>();
        List<ResultRow> rows = new ArrayList<>();
        boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
        while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            if (json.nextToken() == JsonToken.START_ARRAY && field.equals("results")) {
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    rows.add(ResultRow.read(json));
                }
            } else {
                heading.put(field, json.skipChildren().getValueAsString(""));
            }
        }
        if (!FORMAT.equals(heading.get("format"))
                || heading.getOrDefault("pupil", "").isBlank()) {
            throw new RecordException(TEXT.get("foreign"));
        }
        if (!Integer.toString(VERSION).equals(heading.get("version"))) {
            throw new RecordException(TEXT.get("version", VERSION));
        }
        List<Answered> results = new ArrayList<>();
        for (ResultRow row : rows) {
            results.add(row.result());
        }
        return new Pupil(heading.getOrDefault("pupil", ""), results, heading.getOrDefault("home", ""), file);
    }

    static RecordException fault(@Nullable JsonLocation place, String reason) {
        return new RecordException(place == null ? "" : TEXT.get("line", place.getLineNr()), reason);
    }
}
