package fivefold.product.window;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.progress.LearnerProgress;
import fivefold.database.progress.ProgressStore;
import fivefold.plugins.engines.EngineFile;
import fivefold.records.json.JsonPieces;
import fivefold.study.lessons.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Release 0.1.0 wrote these files, and was killed with two tabs unsaved. They must never be written again. */
class ReleasedFilesIT extends OnDesktop {
    private static final Path RELEASED = Path.of("src/test/resources/released-0.1.0");

    @BeforeEach
    void copyTheHomeFolder() throws IOException {
        Path home = RELEASED.resolve("home");
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = desktop.home().resolve(home.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }

    @Test
    void theRecordIsSavedAgainAsItWas() throws Exception {
        Path record = RELEASED.resolve("game.json");

        assertThat(record).hasBinaryContent(JsonPieces.write(read(record)));
    }

    @Test
    void tabsAnalysisGamesEnginesAndProgressAreAllThere() throws Exception {
        desktop.visit(Returning.class);

        assertThat(new EngineFile(desktop.home()).read())
                .singleElement()
                .asString()
                .contains("Rapfi", "/opt/rapfi/pbrain", "262144");
        try (ProgressStore progress = new ProgressStore(desktop.home().resolve("progress.sqlite"))) {
            LearnerProgress learner = progress.load("root");
            assertThat(learner.repertoires()).hasSize(1);
            assertThat(learner.memories(Memory.Deck.DRILLS)).hasSize(1);
        }
    }

    @Test
    void damagedProgressLeavesTheExplorerItsGames() throws Exception {
        Files.writeString(desktop.home().resolve("progress.sqlite"), "not a database ".repeat(50));

        desktop.visit(ExploringWithoutProgress.class);
    }

    static class Returning implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("*Untitled");
            Screen.expect("moves", moves -> moves.contains("c3", "d4"));
            player.click(player.tab("*game.json"));
            Screen.expect("comment", comment -> comment.isEqualTo("Kagetsu. Not saved yet."));
            Screen.expect("effort", effort -> effort.contains("depth 19", "stopped"));
            Screen.expect("evaluation", rows -> rows.startsWith("g7|73 %|+202|"));
            player.press("ctrl+shift+l");
            Screen.expect("explorer-summary", text -> text.startsWith("1 game"));
            player.quit();
        }
    }

    static class ExploringWithoutProgress implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("*Untitled");
            player.click(player.tab("*game.json"));
            player.click(player.tab("Explorer"));
            Screen.expect("explorer", rows -> rows.startsWith("j10|1|"));
            Screen.expect("explorer-trouble", text -> text.contains("progress.sqlite"));
            player.quit();
        }
    }
}
