package fivefold.product;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library formats in the assembled product, with a heap far smaller than what the files would need. */
class LibrariesIT {
    @TempDir
    static Path folder;

    @Test
    void aStudyGoesThroughEveryLibraryFormat() throws IOException {
        Files.writeString(folder.resolve("in.sgf"), "(;RU[Renju];B[hh]C[黑胜](;W[gg];B[ff])(;W[hg]))");
        assertThat(fivefold("convert", "in.sgf", "out.db").err()).contains("order of moves");
        assertThat(fivefold("convert", "out.db", "out.lib")).isEqualTo(new Child(0, "", ""));
        assertThat(fivefold("info", "out.lib", "--json").out())
                .contains("\"nodes\":4", "\"comments\":1", "\"mainLine\":\"h8g9f10\"");
    }

    @Test
    void tooManyMovesAreRefusedBeforeTheyAreKept() throws IOException {
        byte[] header = HexFormat.of().parseHex("FF52656E4C6962FF0304FFFFFFFFFFFFFFFFFFFF0000");
        assertRefused(write("long.lib", header, new byte[2000], 20_001), "limit of 20,000,000 moves");
    }

    @Test
    void anEndlessCommentIsRefused() throws IOException {
        assertRefused(write("comment.sgf", ascii("(;C["), ascii("x".repeat(1 << 10)), 1 << 16), "limit of 1 MB");
    }

    @Test
    void bracketsTakeNoMemory() throws IOException {
        assertRefused(write("brackets.sgf", ascii("(;B[hh]"), ascii("(".repeat(1000)), 10_000), "cut off");
    }

    @Test
    void aTreeThatDoesNotFitIsRefused() throws IOException {
        assertRefused(write("deep.sgf", ascii("(;"), ascii("(;B[];W[]".repeat(100)), 20_000), "memory");
    }

    /** Each block of the frame swells to one record of 64 KB; the first has the count before it. */
    @Test
    void aDatabaseThatSwellsIsRefused() throws IOException {
        byte[] start = HexFormat.of().parseHex("04224D18" + "604082" + "04000080" + "00400000");
        ByteBuffer block =
                ByteBuffer.allocate(4 + 274).order(ByteOrder.LITTLE_ENDIAN).putInt(274);
        block.put(
                HexFormat.of().parseHex("8F" + "0300020F0FF9FF00" + "0100" + "FF".repeat(256) + "E0" + "500000000000"));
        assertRefused(write("swelling.db", start, block.array(), 1 << 14), "limit of 512 MB");
    }

    private static void assertRefused(String file, String cause) {
        Child child = fivefold("info", file);
        assertThat(child.err()).contains(file, cause).doesNotContain("Exception", "\tat ");
        assertThat(child.status()).isEqualTo(1);
    }

    private static String write(String name, byte[] start, byte[] repeated, int times) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            out.write(start);
            for (int i = 0; i < times; i++) {
                out.write(repeated);
            }
        }
        return name;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(US_ASCII);
    }

    private static Child fivefold(String... arguments) {
        return Child.run(Product.command(folder, "-Xmx48m -XX:TieredStopAtLevel=4", arguments));
    }
}
