package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Diagrams, sheets and encodings in the assembled product. */
class TypedTextIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "en, renju, 15, h8a1i8a2g9a3g10a5",
        "zh, renju, 15, h8a1i8a2g9a3g10a5g8",
        "en, standard, 15, h8a1i8a2j8a3k8a5l8",
        "zh, caro, 20, t20a1pass"
    })
    void whatShowPrintsReadsBack(String language, String rule, String size, String moves) throws IOException {
        String board = fivefold(language, "show", "--rule", rule, "--size", size, "--moves", moves)
                .out();
        Files.writeString(folder.resolve("board.txt"), board);
        Child played = fivefold(language, "show", "--rule", rule, "--size", size, "--moves", moves, "--json");
        Child read = fivefold(language, "show", "board.txt", "--json");
        assertThat(read.err()).isEmpty();
        assertThat(read.out().replaceFirst("\"ply\":\\d+", ""))
                .isEqualTo(played.out().replaceFirst("\"ply\":\\d+", ""));
    }

    @Test
    void aSheetIsAFileOfGames() throws IOException {
        Files.writeString(folder.resolve("games.csv"), "black;white;moves\nAnn;Bo;h8 h9 i9\nCy;Di;\"h8, i9\"\n");
        assertThat(fivefold("en", "info", "games.csv", "--json").out()).contains("\"csv\"", "\"nodes\":5");
    }

    @Test
    void aConvertedLibraryKeepsItsEncoding() throws IOException {
        Files.writeString(folder.resolve("in.sgf"), "(;RU[Renju];B[hh]C[這個變化黑棋必勝])", Charset.forName("Big5"));
        fivefold("en", "convert", "in.sgf", "first.lib");
        fivefold("en", "convert", "first.lib", "second.lib");
        assertThat(new String(Files.readAllBytes(folder.resolve("second.lib")), Charset.forName("Big5")))
                .contains("這個變化黑棋必勝");
    }

    private Child fivefold(String language, String... arguments) {
        return Child.run(Product.command(folder, "-Duser.language=" + language, arguments));
    }
}
