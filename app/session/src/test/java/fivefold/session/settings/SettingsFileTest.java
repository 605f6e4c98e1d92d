package fivefold.session.settings;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.scene.Perspective;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFileTest {
    private final List<String> logged = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    @Test
    void changesAreStoredWithAVersionBesideKeysThatAreNotKnown() throws IOException {
        Files.writeString(file(), "\uFEFFfrom.later.release=kept\r\n");

        try (SettingsFile store = store()) {
            Settings settings = store.load();
            settings.set(Setting.PERSPECTIVE, Perspective.SIDE_TO_MOVE);
            settings.setList("recent", List.of("/棋谱/a=b.json"));
        }

        assertThat(Files.readAllLines(file()))
                .containsExactly(
                        "analysis.perspective=side-to-move",
                        "from.later.release=kept",
                        "recent.0=/棋谱/a\\=b.json",
                        "version=1");
        try (SettingsFile store = store()) {
            assertThat(store.load().list("recent")).containsExactly("/棋谱/a=b.json");
        }
    }

    @Test
    void aDamagedFileGivesWhatCanBeReadAndDefaultsForTheRest() throws IOException {
        Files.writeString(file(), "new.rule=renju\nnew.size=500\nanalysis.running=perhaps\nbroken=\\uZZ");

        try (SettingsFile store = store()) {
            Settings settings = store.load();
            assertThat(settings.get(Setting.NEW_RULE)).isEqualTo(Rule.RENJU);
            assertThat(settings.get(Setting.NEW_SIZE)).isEqualTo(15);
            assertThat(settings.get(Setting.ANALYSING)).isTrue();
        }
        assertThat(logged).hasSize(1);
    }

    @Test
    void aFileThatCannotBeWrittenIsOnlyLogged() throws IOException {
        Files.createDirectory(file());

        try (SettingsFile store = store()) {
            store.load().toggle(Setting.EVERY_POINT);
        }

        assertThat(logged).singleElement().asString().startsWith("Could not write");
    }

    private Path file() {
        return home.resolve("settings.properties");
    }

    private SettingsFile store() {
        return new SettingsFile(file(), (message, cause) -> logged.add(message));
    }
}
