package fivefold.session.looks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.overlay.Ink;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PhotoTest {
    @TempDir
    Path folder;

    @Test
    void theMiddleSquareOfAWidePictureIsTaken() throws Exception {
        BufferedImage wide = new BufferedImage(3, 1, BufferedImage.TYPE_INT_RGB);
        wide.setRGB(1, 0, 0x336699);
        ImageIO.write(wide, "png", folder.resolve("wide.png").toFile());

        assertThat(Photo.read(folder.resolve("wide.png"), 64).average()).isEqualTo(Ink.of(0x336699));
    }

    @Test
    void aDarkBoardIsVeiledUntilTheGridShows() {
        Photo black = new Photo(1, 1, new int[] {0xFF000000});

        assertThat(black.asSurface(0.6).average().brightness()).isBetween(0.59, 0.61);
    }

    @Test
    void aFileThatIsNoPictureIsNamedWithTheCause() throws IOException {
        Path text = Files.writeString(folder.resolve("stone.png"), "not a picture");

        assertThatThrownBy(() -> Photo.read(text, 64)).hasMessageContainingAll("stone.png", "not a PNG");
        assertThatThrownBy(() -> Photo.read(folder.resolve("gone.png"), 64))
                .hasMessageContainingAll("gone.png", "not there");
    }
}
