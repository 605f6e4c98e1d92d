package fivefold.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LanguageChoiceTest {
    @Test
    void theChoiceIsReadFromAFileAsNotepadSavesIt(@TempDir Path home) throws IOException {
        Path settings = Files.writeString(home.resolve("settings.properties"), "\uFEFFlanguage = zh \r\n");

        assertThat(LanguageChoice.chosenIn(settings)).isEqualTo("zh");
        assertThat(LanguageChoice.chosenIn(home.resolve("missing"))).isEmpty();
    }
}
