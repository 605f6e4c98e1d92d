package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code info}, {@code convert}, and a file as a position. */
class FilesTest {
    @TempDir
    Path folder;

    private Path study;

    @BeforeEach
    void writeStudy() throws IOException {
        study = Files.writeString(folder.resolve("study.json"), """
                {"chapters": [
                  {"comment": "At the root.", "info": {"black": "黒\\u001b[2J"},
                   "moves": ["h8", {"move": "h9", "comment": "Direct.", "variations": [["i9", "j10"]]}, "i9"]},
                  {"rule": "caro", "size": 9, "moves": "e5"}]}
                """);
    }

    @Test
    void infoCountsEveryChapterAndDescribesTheFirst() {
        assertThat(Run.of("info", study, "--json").out()).isEqualTo("""
                {"format":"json","size":15,"rule":"freestyle","ruleAssumed":true,"games":2,"nodes":6,\
                "skipped":0,"comments":2,"mainLine":"h8h9i9","encoding":"UTF-8","partial":false,"warnings":[]}
                """);
    }

    @Test
    void infoAsTextKeepsControlCharactersFromTheTerminal() {
        assertThat(Run.of("info", study).out())
                .contains("Black      黒 [2J\n", "Freestyle 15×15 (the rule is assumed)", "Main line  h8 h9 i9\n");
    }

    @Test
    void aPositionIsTheEndOfTheMainLineUnlessChosen() {
        assertThat(Run.of("show", study, "--json").out()).contains("\"ply\":3", "Kagetsu");
        assertThat(Run.of("show", study, "--json", "--at", 0).out()).contains("\"ply\":0", "\"opening\":null");
        assertThat(Run.of("show", study, "--json", "--chapter", 2).out()).contains("\"rule\":\"caro\",\"size\":9");
    }

    @Test
    void aPlaceThatTheFileLacksIsBadInput() {
        assertThat(Run.of("show", study, "--at", 4))
                .isEqualTo(badInput(study + ": --at 4 is past the end of the main line, which is at 3"));
        assertThat(Run.of("show", study, "--chapter", 3))
                .isEqualTo(badInput(study + ": there is no chapter 3; the last is 2"));
    }

    @Test
    void theRuleOptionOverridesEveryChapter() {
        Path copy = folder.resolve("copy.json");

        assertThat(Run.of("convert", study, copy, "--rule", "renju")).isEqualTo(new Run(0, "", ""));

        assertThat(Run.of("info", copy, "--json").out())
                .contains("\"rule\":\"renju\",\"ruleAssumed\":false", "\"nodes\":6", "\"comments\":2");
        assertThat(Run.of("show", copy, "--json", "--chapter", 2).out()).contains("\"rule\":\"renju\"");
        assertThat(Run.of("show", study, "--json", "--rule", "standard").out()).contains("\"rule\":\"standard\"");
    }

    @Test
    void aBrokenFileIsNamedAndNothingIsWritten() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.json"), "{\"moves\": \"h8 h8\"}");
        Path copy = folder.resolve("copy.json");

        Run run = Run.of("convert", broken, copy);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("broken.json", "line 1", "h8 is already taken");
        assertThat(copy).doesNotExist();
    }

    @Test
    void aCutOffFileIsRefusedWithAnOfferUntilItIsSalvaged() throws IOException {
        Path cut = Files.writeString(folder.resolve("cut.json"), "{\"moves\": [\"h8\",\n\"i9\", ");
        Run refused = Run.of("info", cut, "--json");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err())
                .contains("cut.json, line 2", "cut off", "--salvage reads what is left: 2 moves in 1 game.");

        Run salvaged = Run.of("info", cut, "--json", "--salvage");
        assertThat(salvaged.status()).isZero();
        assertThat(salvaged.out()).contains("\"mainLine\":\"h8i9\"", "\"partial\":true");
        assertThat(salvaged.err()).contains("partial: cut.json, line 2");
        assertThat(Run.of("show", cut, "--json", "--salvage").out()).contains("\"ply\":2");
    }

    @Test
    void theEncodingCanBeNamed() throws IOException {
        Path file = Files.write(
                folder.resolve("old.json"), "{moves: 'h8', title: 'Ход'}".getBytes(Charset.forName("KOI8-R")));
        assertThat(Run.of("info", file, "--encoding", "koi8-r").out()).contains("Ход", "KOI8-R");
        Run unknown = Run.of("info", file, "--encoding", "klingon");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("klingon", "GBK, Big5");
        assertThat(Run.of("show", "--moves", "h8", "--salvage").status()).isEqualTo(2);
    }

    @Test
    void oneChapterCanBeTakenOut() {
        Path copy = folder.resolve("second.json");
        assertThat(Run.of("convert", study, copy, "--chapter", 2).status()).isZero();
        assertThat(Run.of("info", copy, "--json").out()).contains("\"games\":1", "\"mainLine\":\"e5\"");
    }

    private static Run badInput(String message) {
        return new Run(1, "", "fivefold: " + message + "\n");
    }
}
