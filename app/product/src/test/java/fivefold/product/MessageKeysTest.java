package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A missing message shows only when it is needed, which for most is when something else has gone wrong. */
class MessageKeysTest {
    private static final Pattern USE = Pattern.compile("(?:TEXT\\.get|Text\\.get|Faults\\.of)\\(\\s*\"([^\"]+)\"[,)]");

    @Test
    void everyKeyInTheCodeIsInTheMessagesOfItsPackage() throws IOException {
        assertThat(mainSources()).isNotEmpty().allSatisfy(source -> {
            List<String> keys = USE.matcher(Files.readString(source))
                    .results()
                    .map(use -> use.group(1))
                    .toList();
            assertThat(keys)
                    .as("keys in %s", source)
                    .isSubsetOf(messagesBeside(source).stringPropertyNames());
        });
    }

    private static List<Path> mainSources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String folder : List.of("analysis", "persistence", "app")) {
            try (Stream<Path> files = Files.walk(Path.of(System.getProperty("fivefold.checkout"), folder))) {
                files.filter(file -> file.toString().matches(".*/src/main/java/.*\\.java"))
                        .forEach(sources::add);
            }
        }
        return sources;
    }

    private static Properties messagesBeside(Path source) throws IOException {
        Path file = Path.of(source.toString().replace("/src/main/java/", "/src/main/resources/"))
                .resolveSibling("messages.properties");
        Properties messages = new Properties();
        if (Files.exists(file)) {
            try (Reader text = Files.newBufferedReader(file)) {
                messages.load(text);
            }
        }
        return messages;
    }
}
