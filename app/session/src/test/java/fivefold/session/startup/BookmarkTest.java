package fivefold.session.startup;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.session.records.Document;
import fivefold.session.records.FileOrigin;
import fivefold.session.records.StoredFile;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Cursor;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkTest {
    private static final Charset GBK = Charset.forName("GBK");

    private final StoredFile file = new StoredFile(Path.of("my games", "1.lib").toAbsolutePath(), "12 noon");
    private final Study study = TestRecords.of("h8 h9", "h8 i9 j10").now().study();
    private final Document document = Document.of(file, new FileOrigin("lib", GBK), study);
    private final Settings settings = new Settings(Map.of());

    @Test
    void tabsComeBackFromTheSettings() {
        Cursor cursor = new Cursor(0, NodePath.of(0, 1, 0));
        document.moveTo(cursor);
        List<Bookmark> tabs = List.of(Bookmark.of(document, null), Bookmark.of(TestRecords.of("h8"), "1-2-3"));

        Bookmark.store(tabs, settings);

        assertThat(Bookmark.load(settings))
                .isEqualTo(tabs)
                .map(Bookmark::key)
                .containsExactly(file.path().toString(), "1-2-3");
        assertThat(tabs.get(0).cursorIn(study)).isEqualTo(cursor);
    }

    @Test
    void aPlaceThatIsGoneGivesTheNearestOneLeft() {
        settings.setList("open", List.of("0.0.5.0 " + file.path(), "3.0 " + file.path()));

        assertThat(Bookmark.load(settings))
                .map(bookmark -> bookmark.cursorIn(study))
                .containsExactly(new Cursor(0, NodePath.of(0)), Cursor.START);
    }

    @Test
    void aChosenEncodingHoldsUntilTheFileChanges() {
        Bookmark bookmark = Bookmark.of(document, null);

        assertThat(bookmark.correctionOf(Charset.forName("Big5"), file)).isEqualTo(GBK);
        assertThat(bookmark.correctionOf(GBK, file)).isNull();
        assertThat(bookmark.correctionOf(StandardCharsets.UTF_8, new StoredFile(file.path(), "14 later")))
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "0 relative.json", "-1 /a.json", "99999999999 /a.json", "0 /a\0b"})
    void damagedTextIsPassedOver(String text) {
        settings.setList("open", List.of(text));

        assertThat(Bookmark.load(settings)).isEmpty();
    }
}
