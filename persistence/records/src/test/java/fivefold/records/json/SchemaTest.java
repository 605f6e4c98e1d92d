package fivefold.records.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import fivefold.game.study.Study;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("fivefold.checkout"));
    private static final String SCHEMA_TEXT = textOf(CHECKOUT.resolve("docs/record.schema.json"));
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(SCHEMA_TEXT);

    @Test
    void theSchemaAndTheReferenceNameEveryField() {
        String reference = textOf(CHECKOUT.resolve("docs/reference/record-format.md"));
        assertThat(JsonField.values())
                .allMatch(field -> SCHEMA_TEXT.contains('"' + field.key() + "\":"))
                .allMatch(field -> reference.contains('`' + field.key() + '`'));
    }

    @Property(tries = 60, seed = "3")
    void whateverIsWrittenIsValid(@ForAll long seed) throws Exception {
        assertValid(Records.write(RandomStudy.of(seed)));
    }

    @ParameterizedTest(name = "record {index}")
    @MethodSource
    void publishedRecordsAreValidAndOpen(String json) throws Exception {
        assertValid(json);
        Study study = Records.read(json);
        assertThat(Records.read(Records.write(study))).isEqualTo(study);
    }

    static Stream<String> publishedRecordsAreValidAndOpen() throws IOException {
        List<String> examples = Pattern.compile("```json\n(.*?)```", Pattern.DOTALL)
                .matcher(textOf(CHECKOUT.resolve("docs/reference/record-format.md")))
                .results()
                .map(example -> example.group(1))
                .toList();
        assertThat(examples).isNotEmpty();
        return Stream.of(examples, samples(), List.of(Records.versionOne())).flatMap(List::stream);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "{}",
                "{'version': 2, 'moves': []}",
                "{'moves': 'h8 z9'}",
                "{'moves': ['h23']}",
                "{'moves': [8]}",
                "{'moves': [{'glyph': '!'}]}",
                "{'moves': [{'move': 'h8', 'variations': [[{'move': 'a1', 'glyph': '+'}]]}]}",
                "{'moves': [], 'rule': 'chess'}",
                "{'moves': [], 'size': 4}",
                "{'moves': [], 'marks': {'labels': {'top': 'A'}}}",
                "{'moves': [], 'marks': {'arrows': [['h8']]}}",
                "{'moves': [], 'analysis': {'lines': [{'pv': ['h8'], 'winRate': 64}]}}",
                "{'moves': [], 'analysis': {'lines': [{'pv': [], 'mate': 1}]}}",
                "{'setup': {'turn': 'red'}}",
                "{'chapters': []}",
                "{'chapters': [{'moves': []}], 'moves': []}"
            })
    void aBadRecordIsInvalidAndDoesNotOpen(String json) {
        assertThat(SCHEMA.validate(json.replace('\'', '"'), InputFormat.JSON)).isNotEmpty();
        assertThat(Records.fault(json)).isNotBlank();
    }

    private static List<String> samples() throws IOException {
        Path folder = CHECKOUT.resolve("samples");
        try (Stream<Path> files = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .map(SchemaTest::textOf)
                    .toList();
        }
    }

    private static void assertValid(String json) {
        assertThat(SCHEMA.validate(json, InputFormat.JSON)).isEmpty();
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
