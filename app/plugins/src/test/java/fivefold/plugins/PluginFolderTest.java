package fivefold.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginFolderTest {
    @TempDir
    Path place;

    @Test
    void aFaultHoldsOnlyForTheJarThatHadIt() throws Exception {
        PluginFolder folder = new PluginFolder(place);
        Path jar = Files.writeString(place.resolve("odd.jar"), "first");

        folder.switchOff(jar, folder.jars().get(0).stamp(), "它坏了");
        assertThat(folder.jars()).map(PluginFolder.Jar::offBecause).containsExactly("它坏了");

        Files.writeString(jar, "a mended one");
        assertThat(folder.jars()).map(PluginFolder.Jar::offBecause).containsExactly("");
    }

    @Test
    void anEmptyNoteSwitchesOffAndHiddenTwinsAreLeftOut() throws IOException {
        for (String name : List.of("ODD.JAR", "ODD.JAR.off", "._ODD.JAR")) {
            Files.createFile(place.resolve(name));
        }

        assertThat(new PluginFolder(place).jars())
                .map(PluginFolder.Jar::offBecause)
                .containsExactly("you switched it off");
    }

    @Test
    void whatIsNoBundleIsNotAdded() throws IOException {
        Path text = Files.writeString(place.resolve("page.jar"), "<html>");

        assertThatThrownBy(() -> new PluginFolder(place.resolve("plugins")).add(text))
                .hasMessage("page.jar was not added: it is not a jar, or is cut off");
        assertThat(place.resolve("plugins")).doesNotExist();
    }
}
