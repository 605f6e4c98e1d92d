package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureInputTest {
    private static final String MOVES = "h8 i9 g9 i7 i8";

    @TempDir
    Path folder;

    @Test
    void aDiagramIsReadBack() {
        Path record = folder.resolve("read.json");
        assertThat(Run.of("convert", diagram(), record).status()).isZero();
        Run shown = Run.of("show", diagram());
        assertThat(shown.out()).isEqualTo(Run.of("show", record).out());
        assertThat(shown.out())
                .isEqualTo(Run.of("show", "--moves", "black=h8g9i8 white=i9i7 turn=white")
                        .out());
    }

    @Test
    void aGuessIsRefusedWithItsReasonUnlessItIsAskedFor() throws IOException {
        BufferedImage whole = ImageIO.read(diagram().toFile());
        int third = whole.getWidth() / 3;
        Path part = folder.resolve("part.PNG");
        ImageIO.write(whole.getSubimage(third, third, third, third), "png", part.toFile());
        Run refused = Run.of("show", part);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("part.PNG", "too little of the edges", "--salvage");
        assertThat(Run.of("show", part, "--salvage").status()).isZero();
    }

    @Test
    void aPictureAmongGamesIsNoGame() throws IOException {
        diagram();
        Files.writeString(folder.resolve("game.json"), "{\"moves\": \"h8 h9\"}");
        Run imported = Run.of("db", "import", folder, "--db", folder.resolve("my.db"));
        assertThat(imported.status()).isZero();
        assertThat(imported.err()).doesNotContain("board.png");
    }

    private Path diagram() {
        Path file = folder.resolve("board.png");
        if (!Files.exists(file)) {
            assertThat(Run.of("diagram", "--moves", MOVES, "--out", file).status())
                    .isZero();
        }
        return file;
    }
}
