package fivefold.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FoldersTest {
    private static final Path USER = Path.of("/users/ann");

    @Test
    void eachPlatformHasItsUsualFolder() {
        assertThat(Folders.homeFor("Linux", USER, Map.of())).hasToString("/users/ann/.local/share/fivefold");
        assertThat(Folders.homeFor("Mac OS X", USER, Map.of()))
                .hasToString("/users/ann/Library/Application Support/Fivefold");
        assertThat(Folders.homeFor("Windows 11", USER, Map.of("APPDATA", "/roaming")))
                .hasToString("/roaming/Fivefold");
    }

    @Test
    void theEnvironmentOverridesIt() {
        assertThat(Folders.homeFor("Linux", USER, Map.of("HOME", "/other")))
                .hasToString("/other/.local/share/fivefold");
        assertThat(Folders.homeFor("Linux", USER, Map.of("XDG_DATA_HOME", "/data")))
                .hasToString("/data/fivefold");
        assertThat(Folders.homeFor("Linux", USER, Map.of("XDG_DATA_HOME", "/data", "FIVEFOLD_HOME", "here")))
                .hasToString("here");
    }

    @Test
    void emptyAndRelativeSettingsAreIgnored() {
        assertThat(Folders.homeFor("Linux", USER, Map.of("FIVEFOLD_HOME", "", "XDG_DATA_HOME", "data")))
                .hasToString("/users/ann/.local/share/fivefold");
    }
}
