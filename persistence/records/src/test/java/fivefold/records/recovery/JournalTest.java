package fivefold.records.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.records.files.Progress;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A journal's life, through crashes, damage and failing disks. */
class JournalTest {
    private static final Draft.Source FILE =
            new Draft.Source(Path.of("/棋谱/a b.lib"), "12 ab", "lib", Charset.forName("GBK"));
    private static final List<Draft> STATES =
            List.of(Drafts.ofLine("h8"), Drafts.ofLine("h8 i9"), Drafts.ofLine("h8 i9 j10"));

    private Path folder;
    private Journal journal;

    @BeforeEach
    void openJournal(@TempDir Path home) {
        folder = home.resolve("recovery");
        journal = new JournalFolder(folder).newJournal();
    }

    @AfterEach
    void closeJournal() throws IOException {
        journal.close();
    }

    @Test
    void aDraftComesBackWholeHoweverOftenTheRecoveryIsKilled() throws Exception {
        Draft draft = new Draft("a b.lib", FILE, true, STATES.get(2).study(), new Cursor(0, NodePath.of(0, 0)));
        journal.keep(draft);
        journal.close();
        for (int start = 0; start < 3; start++) {
            Recovered found = Drafts.recover(folder);
            assertThat(Drafts.in(found)).containsExactly(draft);
            assertThat(found.records().get(0).journal().id()).isEqualTo(journal.id());
            assertThat(found.faults()).isEmpty();
        }
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aJournalThatIsInUseIsLeftAlone() throws Exception {
        journal.keep(STATES.get(0));
        assertThat(Drafts.recover(folder)).isEqualTo(new Recovered(List.of(), List.of()));
        assertThat(Drafts.heldBy(journal)).isEqualTo(STATES.get(0));
    }

    @Test
    void savingOrDiscardingLeavesNothing() throws Exception {
        Study study = STATES.get(0).study();
        journal.keep(new Draft("a", null, true, study, Cursor.START));
        journal.keep(new Draft("a", FILE, false, study, Cursor.START));
        assertThat(folder).isEmptyDirectory();
        journal.keep(STATES.get(1));
        journal.discard();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void undoingBackToTheFileKeepsTheJournalButRecoversNothing() throws Exception {
        journal.keep(new Draft("a", FILE, true, STATES.get(1).study(), Cursor.START));
        journal.keep(new Draft("a", FILE, false, STATES.get(0).study(), Cursor.START));
        assertThat(journal.file()).exists();
        journal.close();
        assertThat(Drafts.recover(folder).records()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aTornFrameIsPassedOverAndWrittenOver() throws Exception {
        List<Long> ends = writeStates();
        byte[] whole = Files.readAllBytes(journal.file());
        for (int length = ends.get(1).intValue(); length < whole.length; length++) {
            Files.write(journal.file(), Arrays.copyOf(whole, length));
            Recovered found = new JournalFolder(folder).recover(Progress.NONE);
            assertThat(Drafts.in(found)).containsExactly(STATES.get(1));
            assertThat(found.faults()).isEmpty();
            try (Journal resumed = found.records().get(0).journal()) {
                resumed.keep(STATES.get(0));
                assertThat(Drafts.heldBy(resumed)).isEqualTo(STATES.get(0));
            }
        }
    }

    @Test
    void aFrameWithoutItsHeaderIsTornOnlyIfItIsTheLast() throws Exception {
        List<Long> ends = writeStates();
        byte[] whole = Files.readAllBytes(journal.file());
        for (int sound = 0; sound < 2; sound++) {
            byte[] bytes = whole.clone();
            int header = ends.get(sound).intValue();
            Arrays.fill(bytes, header, header + FrameHeader.BYTES, (byte) 0);
            Files.write(journal.file(), bytes);
            Recovered found = Drafts.recover(folder);
            assertThat(Drafts.in(found)).containsExactly(STATES.get(sound));
            assertThat(found.faults()).hasSize(1 - sound);
        }
    }

    @Test
    void damageToAnyByteIsReportedAndTheFileKept() throws Exception {
        List<Long> ends = writeStates();
        byte[] whole = Files.readAllBytes(journal.file());
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x10;
            Files.write(journal.file(), damaged);
            Recovered found = Drafts.recover(folder);
            long place = at;
            int sound = (int) ends.stream().filter(end -> end <= place).count();
            assertThat(Drafts.in(found)).isEqualTo(STATES.subList(Math.max(0, sound - 1), sound));
            assertThat(found.faults()).as("byte %d", at).hasSize(1);
            Path aside = folder.resolve("set-aside").resolve(journal.file().getFileName());
            assertThat(aside).hasBinaryContent(damaged);
            assertThat(Drafts.recover(folder).faults())
                    .as("it is reported once")
                    .isEmpty();
            Files.delete(aside);
        }
    }

    @Test
    void nonsenseUnderARightChecksumIsNoCrash() throws Exception {
        long start = writeStates().get(1);
        byte[] whole = Files.readAllBytes(journal.file());
        Random random = new Random(1);
        int damaged = 0;
        for (int round = 0; round < 500; round++) {
            byte[] bytes = whole.clone();
            int first = (int) start + FrameHeader.BYTES;
            bytes[random.nextInt(first, bytes.length)] = (byte) random.nextInt();
            CRC32C checksum = new CRC32C();
            checksum.update(bytes, first, bytes.length - first);
            new FrameHeader(bytes.length - first, (int) checksum.getValue())
                    .bytes()
                    .get(bytes, (int) start, FrameHeader.BYTES);
            JournalContent replay = JournalContent.of(Files.write(journal.file(), bytes), Progress.NONE);
            if (replay.condition() == JournalContent.Condition.DAMAGED) {
                assertThat(replay.draft()).isEqualTo(STATES.get(1));
                damaged++;
            }
        }
        assertThat(damaged).isPositive();
    }

    @Test
    void aLaterVersionIsSetAsideUntouched() throws Exception {
        writeStates();
        byte[] later = Files.readAllBytes(journal.file());
        later[JournalContent.PREAMBLE_BYTES - 1] = 2;
        Files.write(journal.file(), later);
        Recovered found = Drafts.recover(folder);
        assertThat(found.records()).isEmpty();
        assertThat(found.faults()).singleElement().asString().contains("later version");
        assertThat(folder.resolve("set-aside").resolve(journal.file().getFileName()))
                .hasBinaryContent(later);
    }

    @Test
    void cancellingLeavesTheJournalForTheNextStart() throws Exception {
        writeStates();
        Recovered found = new JournalFolder(folder).recover(new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return true;
            }
        });
        assertThat(found.records()).isEmpty();
        assertThat(found.faults()).singleElement().asString().contains("cancelled", "next start");
        assertThat(Drafts.in(Drafts.recover(folder))).containsExactly(STATES.get(2));
    }

    @Test
    void aJournalThatHasGrownIsCompacted() throws Exception {
        Draft last = STATES.get(0);
        for (int i = 0; i < 30; i++) {
            last = Drafts.ofTree(Drafts.library(1, 1, Notes.NONE.withComment(i + "x".repeat(100_000))));
            journal.keep(last);
            assertThat(Files.size(journal.file())).isLessThan(1_200_000);
        }
        assertThat(Drafts.heldBy(journal)).isEqualTo(last);
    }

    @Test
    void writingResumesOnceItCanAndAfterTheFolderIsClearedOut() throws Exception {
        Files.createFile(folder);
        assertThatThrownBy(() -> journal.keep(STATES.get(0)))
                .satisfies(failure -> assertThat(new JournalFolder(folder).explain(failure))
                        .contains(folder.toString(), "a file is in the way"));
        Files.delete(folder);
        journal.keep(STATES.get(1));
        Files.move(folder, folder.resolveSibling("rubbish"));
        journal.keep(STATES.get(2));
        assertThat(Drafts.heldBy(journal)).isEqualTo(STATES.get(2));
    }

    /** The sample is frozen: every later release must read it. */
    @Test
    void versionOneIsRead() throws Exception {
        try (InputStream sample = JournalTest.class.getResourceAsStream("version-1.journal")) {
            Files.copy(sample, Files.createDirectory(folder).resolve("1-1-1.journal"));
        }
        String json = """
                {"title": "Two", "rule": "renju", "moves": ["a1", {"move": "h8", "comment": "五"},
                  {"move": "i9", "comment": "五", "variations": ["g7 pass", "o15"]}, "j10"]}""";
        Study study = JsonPieces.readStudy(json.getBytes(StandardCharsets.UTF_8));
        assertThat(Drafts.in(Drafts.recover(folder)))
                .containsExactly(new Draft("a b.lib", FILE, true, study, new Cursor(0, NodePath.of(0))));
    }

    /** Returns where each frame ends. */
    private List<Long> writeStates() throws Exception {
        List<Long> ends = new ArrayList<>();
        for (Draft state : STATES) {
            journal.keep(state);
            ends.add(Files.size(journal.file()));
        }
        journal.close();
        return ends;
    }
}
