package fivefold.plugins.engines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.SafeFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code engines.json} in the home folder, which the window writes and a person may edit. */
public final class EngineFile {
    private static final Messages TEXT = Messages.of(EngineFile.class);
    private static final int VERSION = 1;
    private static final long MOST_BYTES = 1 << 20;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final Path home;
    private final Path file;

    public EngineFile(Path home) {
        this.home = home;
        file = home.resolve("engines.json");
    }

    /** Where the logs of engines that failed are kept. */
    public Path logFolder() {
        return home.resolve("logs");
    }

    /** The engines in the file; none if there is no file. */
    public List<Registration> read() throws RecordException {
        if (!Files.exists(file)) {
            return List.of();
        }
        try {
            if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw new RecordException(file.toString(), TEXT.get("file.unfit"));
            }
            try (JsonParser json = FACTORY.createParser(file.toFile())) {
                return json.nextToken() == null ? List.of() : readRoot(json);
            }
        } catch (JsonProcessingException malformed) {
            throw fault(malformed.getLocation(), TEXT.get("file.malformed"));
        } catch (IOException failure) {
            throw new RecordException(file.toString(), TEXT.get("file.unreadable", failure.getMessage()));
        }
    }

    /** Replaces the list. A file that cannot be read, such as a later release's, is left as it is. */
    public void write(List<Registration> engines) throws RecordException {
        read();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
                json.setPrettyPrinter(new DefaultPrettyPrinter().withArrayIndenter(new DefaultIndenter()));
                json.writeStartObject();
                json.writeNumberField("version", VERSION);
                json.writeArrayFieldStart("engines");
                for (Registration engine : engines) {
                    write(json, engine);
                }
                json.writeEndArray();
                json.writeEndObject();
                json.writeRaw('\n');
            }
            Files.createDirectories(home);
            SafeFiles.write(file, bytes.toByteArray());
        } catch (IOException failure) {
            throw new RecordException(file.toString(), TEXT.get("file.unwritable", failure.getMessage()));
        }
    }

    private static void write(JsonGenerator json, Registration engine) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", engine.name());
        json.writeStringField("command", engine.command());
        json.writeObjectFieldStart("options");
        for (Map.Entry<String, String> option : engine.options().entrySet()) {
            json.writeStringField(option.getKey(), option.getValue());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private List<Registration> readRoot(JsonParser json) throws IOException, RecordException {
        List<Registration> engines = new ArrayList<>();
        expect(json, json.isExpectedStartObjectToken(), "{");
        for (String field = nextField(json); field != null; field = nextField(json)) {
            if (field.equals("version") && json.getValueAsLong() > VERSION) {
                throw new RecordException(file.toString(), TEXT.get("file.newer", json.getText()));
            }
            if (field.equals("engines")) {
                expect(json, json.isExpectedStartArrayToken(), "[");
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    engines.add(readEngine(json, engines));
                }
            }
            json.skipChildren();
        }
        return engines;
    }

    private Registration readEngine(JsonParser json, List<Registration> earlier) throws IOException, RecordException {
        JsonLocation start = json.currentTokenLocation();
        Map<String, String> fields = new HashMap<>();
        Map<String, String> options = new LinkedHashMap<>();
        expect(json, json.isExpectedStartObjectToken(), "{");
        for (String field = nextField(json); field != null; field = nextField(json)) {
            if (field.equals("options")) {
                expect(json, json.isExpectedStartObjectToken(), "{");
                for (String key = nextField(json); key != null; key = nextField(json)) {
                    options.put(
                            key, json.currentToken().isBoolean() ? String.valueOf(json.getValueAsInt()) : text(json));
                }
            } else {
                fields.put(field, text(json));
            }
        }
        Registration engine =
                new Registration(fields.getOrDefault("name", ""), fields.getOrDefault("command", ""), options);
        String flaw = engine.flaw(earlier.stream().map(Registration::name).toList());
        if (flaw != null) {
            throw fault(start, flaw);
        }
        return engine;
    }

    /** Moves on to the next field's value and returns its name; null at the end of the object. */
    private static @Nullable String nextField(JsonParser json) throws IOException {
        String name = json.nextFieldName();
        if (name != null) {
            json.nextToken();
        }
        return name;
    }

    private static String text(JsonParser json) throws IOException {
        return json.skipChildren().getValueAsString("");
    }

    private void expect(JsonParser json, boolean found, String bracket) throws RecordException {
        if (!found) {
            throw fault(json.currentTokenLocation(), TEXT.get("file.expected", bracket));
        }
    }

    private RecordException fault(@Nullable JsonLocation place, String reason) {
        return new RecordException(place == null ? "" : TEXT.get("file.line", place.getLineNr()), reason)
                .in(file.toString());
    }
}
