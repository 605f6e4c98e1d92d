package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.session.records.Document;
import fivefold.session.records.StoredFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsentsTest {
    private static final Path FILE = Path.of("/games/a.lib");

    private final Consents consents = new Consents();
    private final Document document = Document.untitled("a", Study.of(Chapter.of(Position.empty(Rule.RENJU, 15))));

    @Test
    void theFirstSaveIsAskedAboutAndSoIsEachNewLoss() {
        assertThat(consents.cover(document, FILE, List.of())).isFalse();

        consents.note(document, new StoredFile(FILE, "1"), List.of("arrows"));
        consents.note(document, new StoredFile(FILE, "2"), List.of());

        assertThat(consents.cover(document, FILE, List.of("arrows"))).isTrue();
        assertThat(consents.cover(document, FILE, List.of("arrows", "glyphs"))).isFalse();
        assertThat(consents.cover(document, Path.of("/games/b.lib"), List.of("arrows")))
                .isFalse();
    }

    @Test
    void whatAnotherProgramWroteSinceIsNotOurs() {
        consents.note(document, new StoredFile(FILE, "1"), List.of());

        assertThat(consents.wrote(document, new StoredFile(FILE, "1"))).isTrue();
        assertThat(consents.wrote(document, new StoredFile(FILE, "2"))).isFalse();
    }
}
