package fivefold.records.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.records.json.JsonRecordFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest {
    private static final Reading SALVAGING = Reading.under(Rule.FREESTYLE).salvaging();

    @TempDir
    Path folder;

    @Test
    void aZipIsACollectionOfItsRecords() throws Exception {
        Loaded loaded = read(zip(
                UTF_8,
                "round 1/a.json",
                "{moves: 'h8'}",
                "__MACOSX/._a.json",
                "litter",
                "logo.png",
                "\0PNG",
                "b.json",
                "{title: 'Final', moves: 'a1 b2'}",
                "c.json",
                "{nothing: 1}"));
        assertThat(loaded.study().chapters()).map(Chapter::title).containsExactly("round 1/a.json", "Final");
        assertThat(loaded.collection() && loaded.packed() && !loaded.isPartial())
                .isTrue();
        assertThat(loaded.warnings()).hasSize(2);
        assertThat(String.join("\n", loaded.warnings()))
                .contains("Left out: c.json, line 1", "logo.png")
                .doesNotContain("MACOSX");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK"})
    void namesComeInWindowsCodePageToo(Charset names) throws Exception {
        assertThat(read(zip(names, "花月定式的变化.json", "{moves: 'h8'}"))
                        .study()
                        .chapter(0)
                        .title())
                .isEqualTo("花月定式的变化.json");
    }

    @Test
    void aZipWithoutRecordsSaysSo() {
        assertThatThrownBy(() -> read(zip(UTF_8, "logo.png", "\0PNG"))).hasMessage("games: the file holds no game");
        assertThatThrownBy(() -> read(zip(UTF_8, "a.json", "{moves: 'z1'}")))
                .hasMessageStartingWith("games, a.json, line 1");
    }

    @Test
    void aZipThatIsCutOffGivesItsFirstGames() throws Exception {
        byte[] whole = zip(UTF_8, "a.json", "{moves: 'h8'}", "b.json", "{moves: 'i9'}", "c.json", "{moves: 'j10'}");
        Loaded loaded = read(Arrays.copyOf(whole, new String(whole, ISO_8859_1).indexOf("c.json") + 8));
        assertThat(loaded.study().chapters()).hasSize(2);
        assertThat(loaded.damage()).containsExactly("games: the archive is damaged or cut off at c.json");
    }

    @Test
    void aWrongChecksumIsDamage() throws Exception {
        byte[] bytes = zip(UTF_8, "a.json", "{moves: 'h8'}");
        bytes[new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 16]++;
        assertThat(read(bytes).damage()).singleElement().asString().contains("games, a.json", "checksum");
    }

    @Test
    void gzipIsSeenThroughAndSalvaged() throws Exception {
        byte[] packed = gzip("{moves: 'h8 i9'}".getBytes(UTF_8));
        assertThat(read(packed).study().chapter(0).mainLineEnd().depth()).isEqualTo(2);
        assertThat(read(packed).packed()).isTrue();
        assertThat(read(Arrays.copyOf(packed, packed.length - 4)).damage())
                .singleElement()
                .asString()
                .contains("cut off after 16 bytes");
    }

    @Test
    void dataThatSwellsIsRefused() throws Exception {
        // Gzip files may be joined, which makes a large one cheaply.
        String megabyte = new String(gzip(new byte[1 << 20]), ISO_8859_1);
        assertThatThrownBy(() -> read(megabyte.repeat(600).getBytes(ISO_8859_1)))
                .hasMessage("games: unpacked, it is over the limit of 512 MB for a file");

        byte[] boastful = zip(UTF_8, "a.json", "{moves: 'h8'}");
        boastful[new String(boastful, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x7F;
        assertThatThrownBy(() -> read(boastful)).hasMessageContaining("limit of 512 MB");
    }

    @Property(tries = 400, seed = "3")
    void anyDamageGivesAStudyOrAPlainFault(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] bytes = random.nextInt(4) == 0
                ? gzip("{moves: 'h8 i9'}".getBytes(UTF_8))
                : zip(UTF_8, "甲.json", "{moves: 'h8'}", "b.json", "{moves: 'i9'}");
        for (int i = random.nextInt(3); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        Path file = Files.createTempFile("fuzz", "");
        try {
            Files.write(file, Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length)));
            assertThat(read(file).study().chapters()).hasSizeBetween(1, 2);
        } catch (RecordException fault) {
            assertThat(fault.getMessage()).doesNotContain("Exception", "LOC", "CEN", "disk");
        } finally {
            Files.delete(file);
        }
    }

    private Loaded read(byte[] bytes) throws IOException, RecordException {
        return read(Files.write(folder.resolve("games"), bytes));
    }

    private static Loaded read(Path file) throws RecordException {
        return new RecordFiles(List.of(new JsonRecordFormat())).read(file, SALVAGING, Progress.NONE);
    }

    private static byte[] zip(Charset names, String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                ZipEntry entry = new ZipEntry(namesAndContents[i]);
                entry.setTimeLocal(LocalDateTime.of(2024, 4, 25, 0, 0));
                zip.putNextEntry(entry);
                zip.write(namesAndContents[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
