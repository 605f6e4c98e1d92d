package fivefold.records.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Rule;
import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import fivefold.records.json.JsonRecordFormat;
import fivefold.study.text.PositionText;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
    private static final Study GAME = Study.of(PositionText.parse("h8", Rule.RENJU, 15));
    private static final RecordFormat JSON = new JsonRecordFormat();

    @TempDir
    Path folder;

    @Test
    void theContentDecidesTheFormatAndTheNameBreaksATie() throws Exception {
        RecordFormat[] formats = {
            ScriptedFormat.reading("one", Match.POSSIBLE, sink -> sink.accept(GAME)),
            ScriptedFormat.reading("two", Match.POSSIBLE, sink -> sink.accept(GAME)),
            JSON
        };
        assertThat(open(file("a.two", "{moves: 'h8'}"), formats).format().id()).isEqualTo("json");
        assertThat(open(file("a.TWO", "h8"), formats).format().id()).isEqualTo("two");
        assertThat(open(file("a.one", "h8"), formats).format().id()).isEqualTo("one");
    }

    @Test
    void utf16ThatBeginsWithACommentIsRecognised() throws Exception {
        Path file =
                Files.writeString(folder.resolve("a"), "// 花\n{moves: 'h8', rule: 'renju'}", StandardCharsets.UTF_16);
        assertThat(open(file, JSON).study()).isEqualTo(GAME);
    }

    @Test
    void theGamesAndWarningsOfAFileAreGathered() throws Exception {
        RecordFormat many = ScriptedFormat.reading("many", Match.CERTAIN, sink -> {
            sink.accept(GAME);
            sink.skipped(2);
            sink.warn("two moves were left out");
            sink.accept(GAME);
        });
        Study both = GAME.withChapters(List.of(GAME.chapter(0), GAME.chapter(0)));
        assertThat(open(file("a", "x"), many))
                .isEqualTo(new Loaded(both, true, false, many, null, List.of("two moves were left out"), 2, List.of()));
    }

    @Test
    void aFaultNamesTheFileTheLineAndTheMove() throws Exception {
        assertRefused(file("game.json", "{moves: [\n'h8',\n'h8']}"), "game.json, line 3: move 2: h8 is already taken");
    }

    @Test
    void aFormatMayLetTheGameSayWhatIsWrong() throws Exception {
        Path file = file("a.txt", "h8 h8");
        RecordFormat moves = ScriptedFormat.reading(
                "txt",
                Match.CERTAIN,
                sink -> sink.accept(Study.of(PositionText.parse("h8 h8", sink.preferredRule(), 15))));
        assertThatThrownBy(() -> open(file, moves)).hasMessage("a.txt: move 2: h8 is already taken");
    }

    @Test
    void whatIsNoRecordGetsOneClearMessage() throws Exception {
        assertRefused(folder.resolve("gone.json"), "gone.json: there is no such file");
        assertRefused(Files.createDirectory(folder.resolve("games")), "games: this is a folder, not a file");
        assertRefused(file("empty.json", ""), "empty.json: the file is empty");
        assertRefused(
                Files.write(folder.resolve("photo.json"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 1}),
                "photo.json: this is not a record: despite its name it is no Fivefold record, nor in any other format that Fivefold reads");
        assertRefused(
                file("letter", "Dear Sir"), "letter: this is not a record in any format that Fivefold reads (.json)");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws Exception {
        Path file = file("huge.json", "{");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.FILE_BYTES + 1);
        }
        assertRefused(file, "huge.json: the record is over the limit of 512 MB for a file");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{version: 2, moves: 'h8'}",
                "{moves: {tree: [[1]]}, rule: 'pente', size: 99, VERSION: '2'}",
                "{moves: 'h8 h8', comment: 'é', version: 2, cut: ['off"
            })
    void aNewerVersionIsNamedBeforeAnyOtherFault(String json) throws Exception {
        Path file = Files.writeString(folder.resolve("new.json"), json, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> open(file, JSON))
                .hasMessageStartingWith(
                        "new.json: the file is in version 2 of the record format, and this Fivefold knows only version 1;"
                                + " open it with a newer Fivefold");
    }

    @Test
    void progressRisesToOneAndCanCancel() throws Exception {
        Path file = file("long.json", "{moves: [" + "'pass',".repeat(100_000) + "]}");
        RecordFiles files = new RecordFiles(List.of(JSON));
        WatchedProgress whole = new WatchedProgress(2);
        files.read(file, Reading.under(Rule.RENJU), whole);
        // A quick first pass looks for the encoding.
        List<Double> shares = whole.shares();
        assertThat(shares.subList(shares.indexOf(Collections.min(shares)), shares.size()))
                .hasSizeGreaterThan(5)
                .isSorted()
                .endsWith(1.0);

        WatchedProgress half = new WatchedProgress(0.5);
        assertThatThrownBy(() -> files.read(file, Reading.under(Rule.RENJU), half))
                .isInstanceOf(CancellationException.class);
        assertThat(half.shares()).doesNotContain(1.0);
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static Loaded open(Path file, RecordFormat... formats) throws RecordException {
        return new RecordFiles(List.of(formats)).read(file, Reading.under(Rule.FREESTYLE), Progress.NONE);
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> open(file, JSON))
                .isInstanceOf(RecordException.class)
                .hasMessage(message);
    }
}
