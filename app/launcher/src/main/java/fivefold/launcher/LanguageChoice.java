package fivefold.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;

/** Chooses the language before any text is loaded: that of the settings, or else the system's. */
final class LanguageChoice {
    private static final Set<String> OFFERED = Set.of("en", "zh");

    private LanguageChoice() {}

    static void adopt(Folders folders) {
        String chosen = chosenIn(folders.home().resolve("settings.properties"));
        if (OFFERED.contains(chosen)) {
            Locale.setDefault(Locale.forLanguageTag(chosen));
        }
    }

    /** Empty if the file names none, or cannot be read. */
    static String chosenIn(Path settings) {
        Properties values = new Properties();
        try {
            if (Files.isRegularFile(settings)) {
                values.load(new StringReader(new String(Files.readAllBytes(settings), UTF_8).replace("\uFEFF", "")));
            }
        } catch (IOException | IllegalArgumentException damaged) {
            // The window reports it; what was read before the damage holds.
        }
        return values.getProperty("language", "").strip();
    }
}
