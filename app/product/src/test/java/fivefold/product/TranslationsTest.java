package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A key that Chinese lacks would show in English, and an argument that it lacks would leave out a fact. */
class TranslationsTest {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)[,}]");

    /** English adds the Chinese name to an opening's. */
    private static final Set<String> SHORTER_IN_CHINESE = Set.of("opening", "opening.twoScripts", "opening.other");

    static List<Path> englishFiles() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("fivefold.checkout")))) {
            return files.filter(file ->
                            file.toString().matches(".*/src/main/resources/.*/(messages|help|bundle)\\.properties"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("englishFiles")
    void chineseHasTheSameKeysAndArguments(Path file) throws IOException {
        Properties english = read(file);
        Properties chinese = read(Path.of(file.toString().replace(".properties", "_zh.properties")));

        assertThat(chinese.stringPropertyNames()).hasSameElementsAs(english.stringPropertyNames());
        assertThat(english.stringPropertyNames())
                .filteredOn(key -> file.endsWith("messages.properties") && !SHORTER_IN_CHINESE.contains(key))
                .allSatisfy(key -> {
                    assertThatNoException().as(key).isThrownBy(() -> new MessageFormat(chinese.getProperty(key)));
                    assertThat(argumentsOf(chinese.getProperty(key)))
                            .as(key)
                            .isEqualTo(argumentsOf(english.getProperty(key)));
                });
    }

    @Test
    void everyLessonHasATranslationThatDiffersOnlyInItsText() throws IOException {
        Path samples = Path.of(System.getProperty("fivefold.checkout"), "samples");

        assertThat(samples.resolve("course").toFile().list()).isNotEmpty().allSatisfy(name -> {
            String chinese = Files.readString(samples.resolve("zh/course").resolve(name));
            assertThat(chinese).containsPattern("\\p{IsHan}");
            assertThat(skeletonOf(chinese))
                    .isEqualTo(skeletonOf(
                            Files.readString(samples.resolve("course").resolve(name))));
        });
    }

    /** Leaves the strings that are only moves, or one small word. */
    private static List<String> skeletonOf(String record) {
        return Pattern.compile("\"([a-z]+|[a-o]\\d+( [a-o]\\d+)*)\"")
                .matcher(record)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Set<String> argumentsOf(String pattern) {
        return ARGUMENT.matcher(pattern).results().map(use -> use.group(1)).collect(Collectors.toSet());
    }

    private static Properties read(Path file) throws IOException {
        Properties messages = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
            messages.load(text);
        }
        return messages;
    }
}
