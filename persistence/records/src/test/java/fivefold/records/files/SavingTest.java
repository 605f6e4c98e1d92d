package fivefold.records.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Candidate;
import fivefold.game.study.Chapter;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Limits;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.json.JsonRecordFormat;
import fivefold.study.text.PositionText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    private static final Chapter CHAPTER = PositionText.parse("h8 i9", Rule.RENJU, 15);
    private static final Study GAME = Study.of(CHAPTER);
    private static final String OLD = "{moves: 'a1'}";

    private RecordFiles files = new RecordFiles(List.of(new JsonRecordFormat()));
    private Path file;

    @TempDir
    Path folder;

    @BeforeEach
    void saveAnOldRecord() throws IOException {
        file = Files.writeString(folder.resolve("game.json"), OLD);
    }

    @Test
    void aSaveReplacesTheFileAndLeavesOnlyItsBackup() throws Exception {
        assertSaves(file);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.json", "game.json.bak");
    }

    @Test
    void theLongestNameCanBeSavedInAnyCase() throws Exception {
        assertSaves(folder.resolve("x".repeat(250) + ".JSON"));
    }

    @Test
    void aFullDiskLeavesTheOldFile() {
        use(ScriptedFormat.writing("json", out -> {
            out.write(new byte[200_000]);
            assertThat(file).hasContent(OLD);
            throw new IOException("No space left on device");
        }));
        assertRefused(GAME, file, "game.json was not saved: No space left on device");
    }

    @Test
    void cancellingLeavesTheOldFile() {
        Study study = Study.of(Chapter.ofLine(CHAPTER.start(), Collections.nCopies(100_000, Move.PASS)));
        WatchedProgress progress = new WatchedProgress(0.3);
        assertThatThrownBy(() -> files.write(study, file, progress)).isInstanceOf(CancellationException.class);
        assertThat(progress.shares()).isNotEmpty().doesNotContain(1.0);
        assertUntouched();
    }

    @Test
    void aKilledSaveLeavesTheOldFileAndTheNextSaveClearsItsDraft() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder dying = new ProcessBuilder(java, Dying.class.getName(), file.toString());
        dying.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        assertThat(dying.start().waitFor()).isEqualTo(Dying.STATUS);
        assertThat(file).hasContent(OLD);
        assertThat(folder.toFile().list()).hasSize(2);

        assertSaves(file);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.json", "game.json.bak");
    }

    @Test
    void theDraftOfAnotherFileIsClearedOnlyOnceItIsOld() throws Exception {
        Files.createFile(folder.resolve(".fivefold-1-999999999-a.tmp"));
        for (String old : List.of(".fivefold-2-999999999-b.tmp", ".fivefold-notes.tmp")) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(old)), FileTime.fromMillis(0));
        }

        assertSaves(file);

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(
                        "game.json", "game.json.bak", ".fivefold-1-999999999-a.tmp", ".fivefold-notes.tmp");
    }

    /** A process that stops dead in the middle of a save. */
    static final class Dying {
        static final int STATUS = 9;

        private Dying() {}

        public static void main(String[] arguments) throws RecordException {
            RecordFormat format = ScriptedFormat.writing("json", out -> {
                out.write(new byte[200_000]);
                Runtime.getRuntime().halt(STATUS);
            });
            new RecordFiles(List.of(format)).write(GAME, Path.of(arguments[0]), Progress.NONE);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksAndPermissionsSurvive() throws Exception {
        permit(file, "rw-rw----");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("game.json"));
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling.json"), Path.of("later.json"));
        assertSaves(link);
        assertSaves(dangling);
        assertThat(List.of(link, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(file).hasSameBinaryContentAs(folder.resolve("later.json"));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatIsReadOnlyStaysAsItIs() throws Exception {
        permit(file, "r--r--r--");
        assertRefused(GAME, file, "game.json was not saved: the file is read-only");
        permit(folder, "r-x------");
        assertRefused(
                GAME, folder.resolve("new.json"), "new.json was not saved: the folder " + folder + " is read-only");
    }

    @Test
    void aPlaceThatCannotTakeARecordIsExplained() {
        Path missing = folder.resolve("missing");
        assertRefused(
                GAME, missing.resolve("a.json"), "a.json was not saved: the folder " + missing + " does not exist");
        assertRefused(GAME, folder, "this is a folder, not a file");
        assertRefused(GAME, folder.resolve("a.doc"), "the extension of a format that Fivefold writes (.json)");
    }

    @Test
    void aRecordOfANewerVersionIsNeverReplaced() throws Exception {
        String newer = "{tree: [[]], version: 2}";
        Files.writeString(file, newer);
        assertThatThrownBy(() -> files.write(GAME, file, Progress.NONE))
                .hasMessageStartingWith("game.json was not saved: the file is in version 2");
        assertThat(file).hasContent(newer);
    }

    @Test
    void aBrokenRecordCanBeReplaced() throws Exception {
        assertSaves(Files.writeString(file, "{moves: " + "[".repeat(1_000_000)));
    }

    @Test
    void aStudyThatWouldNotReopenIsRefused() {
        Candidate twice = new Candidate(Notation.parsePoints("a1 a1"), new Score.Proven(3), 1);
        assertRefused(with(Notes.NONE.withComment("五".repeat(Limits.COMMENT_BYTES / 2))), file, "limit of 1 MB");
        assertRefused(with(Notes.NONE.withMarks(Marks.NONE.withLabel(Point.of(15, 0), "A"))), file, "off the board");
        assertRefused(
                with(Notes.NONE.withAnalysis(new Evaluation("", 1, 1, Duration.ZERO, List.of(twice)))),
                file,
                "plays a1 where that point is taken or off the board");
        assertRefused(
                Study.of(CHAPTER.withRoot(Node.EMPTY_ROOT.withChildren(Node.chain(Notation.parseMoves("h8 h8"))))),
                file,
                "plays h8 where that point is taken or off the board");
    }

    @Test
    void theMovesOfAllChaptersCountTowardsTheLimit() {
        Chapter thousand = Chapter.ofLine(CHAPTER.start(), Collections.nCopies(1000, Move.PASS));
        assertRefused(
                GAME.withChapters(Collections.nCopies(Limits.MOVES / 1000 + 1, thousand)),
                file,
                "over the limit of %,d moves".formatted(Limits.MOVES));
    }

    @Test
    void noMoreBytesAreWrittenThanCanBeOpened() throws Exception {
        try (OutputStream out = new LimitedOutput(OutputStream.nullOutputStream(), new Monitor(Progress.NONE))) {
            byte[] megabyte = new byte[1 << 20];
            for (long written = 0; written < Limits.FILE_BYTES; written += megabyte.length) {
                out.write(megabyte);
            }
            assertThatThrownBy(() -> out.write(0)).hasMessageContaining("limit of 512 MB");
        }
    }

    private void use(RecordFormat format) {
        files = new RecordFiles(List.of(format));
    }

    private static Study with(Notes notes) {
        return Study.of(CHAPTER.withRoot(CHAPTER.root().withNotes(notes)));
    }

    private static void permit(Path path, String permissions) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
    }

    private void assertSaves(Path target) throws RecordException {
        files.write(GAME, target, Progress.NONE);
        assertThat(files.read(target, Reading.under(Rule.CARO), Progress.NONE).study())
                .isEqualTo(GAME);
    }

    private void assertRefused(Study study, Path target, String ending) {
        assertThatThrownBy(() -> files.write(study, target, Progress.NONE))
                .isInstanceOf(RecordException.class)
                .hasMessageEndingWith(ending);
        assertUntouched();
    }

    private void assertUntouched() {
        assertThat(file).hasContent(OLD);
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }
}
