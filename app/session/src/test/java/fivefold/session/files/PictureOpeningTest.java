package fivefold.session.files;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.formats.image.Raster;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.session.records.Document;
import fivefold.session.records.PictureComparison;
import fivefold.session.records.Tool;
import fivefold.session.settings.Settings;
import fivefold.study.edit.ChapterEdit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureOpeningTest {
    private static final int SIDE = 210;

    private final FileSession session = new FileSession(new Settings(Map.of()));

    @Test
    void aFileOpensInSetUpAndIsNeverSavedOver(@TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        for (int index = 0; index < SIDE * SIDE; index++) {
            image.setRGB(index % SIDE, index / SIDE, part(index % SIDE, index / SIDE));
        }
        ImageIO.write(image, "png", folder.resolve("shot.png").toFile());
        Document document = session.open(folder.resolve("shot.png"));
        assertThat(session.shown).isEmpty();
        assertThat(document.file().stored()).isNull();
        assertThat(document.position().stones(Side.BLACK)).containsExactly(Point.of(7, 7));
        assertThat(comparison().sentences()).hasSize(2).last().isEqualTo("This point is doubtful: f10.");
        document.tools().use(Tool.PLAY);
        assertThat(document.tools().picture()).isNull();
    }

    @Test
    void aDoubtMovesWithTheStonesAndEndsWithACorrection() {
        session.opener.paste(() -> Raster.of(SIDE, SIDE, PictureOpeningTest::part));
        session.finish();
        setUp(comparison().shifted(1, 0));
        assertThat(comparison().doubts()).containsOnlyKeys(Point.of(6, 9));
        session.openRecords.active().undo();
        assertThat(comparison().doubts()).containsOnlyKeys(Point.of(5, 9));
        assertThat(comparison().shifted(7, 0)).isEqualTo(comparison().setUp());
        assertThat(comparison().withColoursSwapped().stones(Side.WHITE)).containsExactly(Point.of(7, 7));
        setUp(comparison().setUp().withStone(Point.of(5, 9), Side.BLACK));
        assertThat(comparison().doubts()).isEmpty();
    }

    @Test
    void aPictureWithoutABoardOpensNothing() {
        session.opener.paste(() -> Raster.of(SIDE, SIDE, (x, y) -> -1));
        session.finish();
        assertThat(session.shown).singleElement().asString().startsWith("No board was found");
        assertThat(session.openRecords.active().isBlank()).isTrue();
    }

    private PictureComparison comparison() {
        return requireNonNull(session.openRecords.active().tools().picture());
    }

    private void setUp(Position stones) {
        Document document = session.openRecords.active();
        document.apply(new ChapterEdit.SetUp(document.cursor(), stones));
    }

    /** Seven lines each way, with a stone of each side and a blue hint. */
    private static int part(int x, int y) {
        if (Math.hypot(x - 45, y - 45) < 14) {
            return 0xFF20A0F0;
        }
        if (Math.hypot(x - 135, y - 105) < 14) {
            return 0xFFFFFFFF;
        }
        return Math.hypot(x - 105, y - 105) < 14 || x % 30 == 15 || y % 30 == 15 ? 0xFF000000 : 0xFFDCB35C;
    }
}
