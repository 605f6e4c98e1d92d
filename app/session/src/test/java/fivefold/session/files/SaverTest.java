package fivefold.session.files;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.records.RecordException;
import fivefold.session.records.Document;
import fivefold.session.records.TestRecords;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaverTest {

    private static final int SAVE = 0;
    private static final int DISCARD = 1;
    private static final int CANCEL = 2;

    private final FileSession session = new FileSession(new Settings(Map.of()));
    private final Saver saver = session.saver;
    private Path file;
    private Document game;

    @BeforeEach
    void openAndEdit(@TempDir Path folder) throws IOException {
        file = FileSession.write(folder.toRealPath().resolve("game.json"), "h8");
        game = TestRecords.at(session.open(file), "h8 h9");
    }

    @Test
    void aSaveAskedForDuringAnotherReachesTheFileLast() throws RecordException {
        saver.save(game);
        session.step();
        session.step();
        TestRecords.at(game, "h8 h9 i9");
        saver.save(game);

        session.finish();

        assertThat(session.movesIn(file)).isEqualTo("h8 h9 i9");
        assertThat(game.isDirty()).isFalse();
        assertThat(session.shown).isEmpty();
    }

    @Test
    void aSaveThatIsCancelledIsNotAskedAboutAgainForASecondKeystroke() throws Exception {
        FileSession.write(file, "a1 b2 c3");
        session.answers.add(CANCEL);

        saver.save(game);
        saver.save(game);
        session.finish();

        assertThat(session.shown).containsExactly("File Changed");
        assertThat(session.movesIn(file)).isEqualTo("a1 b2 c3");
        assertThat(game.isDirty()).isTrue();
    }

    @Test
    void aSheetIsNotSavedOverButAnotherFileIsAskedFor() throws Exception {
        String rows = "moves;my notes\nh8 i9;keep this\n";
        Path sheet = Files.writeString(file.resolveSibling("games.csv"), rows);
        Document read = TestRecords.at(session.open(sheet), "h8 i9 j10");
        session.names.add(file.resolveSibling("copy.json"));

        saver.save(read);
        session.finish();

        assertThat(sheet).hasContent(rows);
        assertThat(session.movesIn(file.resolveSibling("copy.json"))).isEqualTo("h8 i9 j10");
    }

    @Test
    void closingWaitsForASaveAndThenHasNothingToAsk() {
        saver.save(game);
        Pending<Boolean> agreed = saver.mayClose(List.of(game));
        assertThat(agreed.isOver()).isFalse();

        session.finish();

        assertThat(agreed.result()).isTrue();
        assertThat(session.shown).isEmpty();
    }

    @Test
    void closingAsksAgainAboutWhatWasTypedDuringTheSave() throws RecordException {
        session.answers.addAll(List.of(SAVE, SAVE));
        Pending<Boolean> agreed = saver.mayClose(List.of(game));
        session.step();
        TestRecords.at(game, "h8 h9 i9");

        session.finish();

        assertThat(agreed.result()).isTrue();
        assertThat(session.shown).containsExactly("Unsaved Changes", "Unsaved Changes");
        assertThat(session.movesIn(file)).isEqualTo("h8 h9 i9");
    }

    @Test
    void aRecordWhoseSaveFailsMayNotCloseAndCanBeSavedLater() throws RecordException {
        Document pasted =
                session.openRecords.openUnsaved(TestRecords.of("a1").now().study());
        session.answers.addAll(List.of(DISCARD, SAVE));
        session.names.addAll(List.of(file.resolve("within a file"), file.resolveSibling("pasted")));

        Pending<Boolean> agreed = saver.mayClose(List.of(game, pasted));
        session.finish();

        assertThat(agreed.isOver()).isTrue();
        assertThat(agreed.result()).isNull();
        assertThat(session.shown).last().asString().contains("within a file.json");
        saver.save(pasted);
        session.finish();
        assertThat(session.movesIn(file.resolveSibling("pasted.json"))).isEqualTo("a1");
    }

    @Test
    void anotherTabsFileIsNotWrittenOver() throws RecordException {
        Document pasted =
                session.openRecords.openUnsaved(TestRecords.of("a1").now().study());
        session.names.add(file);

        saver.saveAs(pasted);
        session.finish();

        assertThat(session.shown).last().asString().startsWith("game.json is open in a tab");
        assertThat(session.movesIn(file)).isEqualTo("h8");
    }

    @Test
    void aTypedExtensionDecidesTheKindAndTheChosenKindOtherwise() {
        List<FilePrompts.Kind> kinds =
                List.of(new FilePrompts.Kind("Own", List.of("json")), new FilePrompts.Kind("SGF", List.of("sgf")));

        assertThat(Stream.of("b.JSON", "b", "b.2024", "a.json"))
                .map(name -> Destinations.completed(new FilePrompts.Named(Path.of(name), 1), "a.json", kinds))
                .map(named -> named.path() + " " + named.kind())
                .containsExactly("b.JSON 0", "b.sgf 1", "b.2024.sgf 1", "a.sgf 1");
    }
}
