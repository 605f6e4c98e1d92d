package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderEntryTest {
    @Test
    void foldersComeFirstAndNumbersInTheirOrder(@TempDir Path folder) throws Exception {
        for (String name : List.of("Game10.json", "game2.json", ".hidden.json", "notes.doc")) {
            Files.createFile(folder.resolve(name));
        }
        Files.createDirectory(folder.resolve("old"));
        Files.createSymbolicLink(folder.resolve("broken.json"), folder.resolve("nowhere"));

        assertThat(FolderEntry.list(folder, file -> file.toString().endsWith(".json")))
                .map(FolderEntry::name)
                .containsExactly("old", "game2.json", "Game10.json");
    }
}
