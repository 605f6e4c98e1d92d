package fivefold.product.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.ImageTransfer;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;

/** Other programs' files, in and out. */
class ExchangeIT extends OnDesktop {
    private static final Charset GBK = Charset.forName("GBK");

    @Test
    void aLibraryIsReopenedInAnotherEncodingAndWrittenBackWithABackup() throws Exception {
        byte[] original = library("黑棋必胜，白棋的防守都不成立");
        Path file = Files.write(desktop.document("花月.lib"), original);

        desktop.visit(Library.class, file);

        assertThat(desktop.document("花月.lib.bak")).hasBinaryContent(original);
        assertThat(desktop.document("花月.lib.2.bak")).doesNotExist();
        assertThat(Files.size(file)).isGreaterThan(original.length);
        assertThat(new String(Files.readAllBytes(file), GBK)).contains("白棋的防守都不成立");
        assertThat(desktop.document("line.pos")).hasBinaryContent(new byte[] {3, 112, (byte) 210, (byte) 196});
    }

    static class Library implements Visit {
        @Override
        public void play(Player player) {
            Screen.expectTitle("花月.lib");
            Screen.expectStatus("Renju 15×15 (rule assumed)");
            player.press("space Right");
            Screen.expect("comment", text -> text.startsWith("黑棋必胜"));

            reopen(player, "Down", "Big5");
            Screen.expect("comment", text -> text.isNotEmpty().doesNotContain("黑棋"));
            reopen(player, "Up", "GBK");
            Screen.expect("comment", text -> text.startsWith("黑棋必胜"));

            player.click("a1");
            player.press("ctrl+s");
            assertThat(player.answer("Save in Another Program’s Format", "Save"))
                    .contains("backup")
                    .doesNotContain("will not hold");
            Screen.expect("notice", notice -> notice.endsWith("kept as 花月.lib.bak"));
            player.click("b2");
            Screen.expectTitle("*花月.lib");
            player.press("ctrl+s");
            Screen.expectTitle("花月.lib");
            player.press("1 ctrl+s");
            assertThat(player.answer("Save in Another Program’s Format", "Save"))
                    .contains("will not hold", "glyphs")
                    .doesNotContain("backup");
            Screen.expectTitle("花月.lib");

            player.press("ctrl+shift+x");
            Screen.dialog("Export");
            Screen.expect("export-losses", losses -> losses.isEqualTo("Nothing is left out."));
            while (!Screen.text("export-format").endsWith("(.pos)")) {
                String before = Screen.text("export-format");
                player.press("Down");
                Screen.expect("export-format", format -> format.isNotEqualTo(before));
            }
            Screen.expect("export-losses", losses -> losses.contains("comments"));
            player.answer("Export", "Export…");
            player.chooseFile("Export To", player.document("line"));
            Screen.expect("notice", notice -> notice.isEqualTo("Saved line.pos"));
            Screen.expectTitle("花月.lib");
            player.quit();
        }

        private static void reopen(Player player, String key, String encoding) {
            player.choose("File", "Reopen in Encoding");
            Screen.dialog("Reopen in Encoding");
            Screen.expect(
                    "encodings",
                    table -> table.contains("GBK|Simplified Chinese|黑棋必胜").doesNotContain("|…"));
            player.press(key);
            Screen.expect(
                    "encoding-preview", text -> text.matches(any -> any.startsWith("黑棋") == encoding.equals("GBK")));
            player.answer("Reopen in Encoding", "Reopen");
        }
    }

    @Test
    void gamesComeFromAZipFromADamagedFileAndFromTheClipboard() throws Exception {
        Path zip = desktop.document("cup.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("Ando", "Müller", "Sushkov")) {
                out.putNextEntry(new ZipEntry(name + ".sgf"));
                out.write("(;GM[4]SZ[15]PB[%s]PW[Cao];B[hh];W[%s])"
                        .formatted(name, name.equals("Müller") ? "aa" : "hg")
                        .getBytes(UTF_8));
            }
        }

        desktop.visit(Arrivals.class, zip, desktop.write("cut.json", "{\"rule\": \"renju\",\n\"moves\": \"h8 h9 i9 g"));
    }

    static class Arrivals implements Visit {
        @Override
        public void play(Player player) {
            Screen.dialog("cup.zip");
            Screen.expect("game-count", count -> count.isEqualTo("3 games"));
            player.type("muller");
            Screen.expect("game-count", count -> count.isEqualTo("1 of 3 games"));
            player.press("Return");

            assertThat(player.answer("Damaged File", "Open This Part")).contains("line 2", "one game with 3 moves");
            Screen.expectTitle("cut (partial)");
            player.click(player.tab("cup, game 2"));
            player.press("space End");
            Screen.expect("moves", moves -> moves.contains("a15"));

            Display.getDefault()
                    .syncExec(() -> new Clipboard(Display.getCurrent())
                            .setContents(
                                    new Object[] {"Round 3\r\n1. Ｈ８ 2. I9\r\n3. J10 4. G7"},
                                    new Transfer[] {TextTransfer.getInstance()}));
            player.press("ctrl+v");
            Screen.expectTitle("*Untitled");
            Screen.expectStatus("move 4");

            Display.getDefault()
                    .syncExec(() -> new Clipboard(Display.getCurrent())
                            .setContents(new Object[] {screenshot()}, new Transfer[] {ImageTransfer.getInstance()}));
            player.press("ctrl+v");
            Screen.expect("picture-words", words -> words.isEqualTo("This point is doubtful: c3."));
            Screen.expectStatus("15×15", "White to move");
            player.rightClick("c3");
            Screen.expect("picture-words", words -> words.isEqualTo("No point is doubtful."));
            player.press("Escape");
            Screen.eventually(() -> assertThat(Screen.shows("picture")).isFalse());
            player.quit();
        }
    }

    /** A board with a black stone, a white one and a second black one, and a blue disc on c3. */
    private static ImageData screenshot() {
        ImageData data = new ImageData(481, 481, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
        for (int x = 0; x < data.width; x++) {
            for (int y = 0; y < data.height; y++) {
                boolean line = (x % 30 == 0 || y % 30 == 0) && Math.min(x, y) >= 30 && Math.max(x, y) <= 450;
                boolean black = Math.hypot(x - 150, y - 150) < 14 || Math.hypot(x - 180, y - 150) < 14;
                int other = Math.hypot(x - 90, y - 390) < 14 ? 0x20A0F0 : line || black ? 0 : 0xDCB35C;
                data.setPixel(x, y, Math.hypot(x - 150, y - 120) < 14 ? 0xFFFFFF : other);
            }
        }
        return data;
    }

    /** A RenLib file of h8 with a comment. */
    private static byte[] library(String comment) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(HexFormat.of().parseHex("ff52656e4c6962ff0300" + "ff".repeat(10) + "7848"));
        out.write(comment.getBytes(GBK));
        out.write(new byte[2]);
        return out.toByteArray();
    }
}
