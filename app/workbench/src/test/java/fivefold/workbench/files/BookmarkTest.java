package fivefold.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.edit.Cursor;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.workbench.Studies;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkTest {
    private final Path file = Path.of("my games", "1.json").toAbsolutePath();
    private final Study study = Studies.of("h8 h9", "h8 i9 j10").now().study();

    @Test
    void aCursorComesBackFromItsText() {
        Cursor cursor = new Cursor(0, NodePath.of(0, 1, 0));

        Bookmark read =
                Bookmark.parse(Bookmark.of(file, cursor).text()).findFirst().orElseThrow();

        assertThat(read.file()).isEqualTo(file);
        assertThat(read.cursorIn(study)).isEqualTo(cursor);
    }

    @Test
    void aPlaceThatIsGoneGivesTheNearestOneLeft() {
        assertThat(Bookmark.of(file, new Cursor(0, NodePath.of(0, 5, 0)))
                        .cursorIn(study)
                        .path())
                .isEqualTo(NodePath.of(0));
        assertThat(Bookmark.of(file, new Cursor(3, NodePath.of(0))).cursorIn(study))
                .isEqualTo(Cursor.START);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0 relative.json", "-1 /a.json", "99999999999 /a.json", "0 /a\0b"})
    void damagedTextIsPassedOver(String text) {
        assertThat(Bookmark.parse(text)).isEmpty();
    }
}
