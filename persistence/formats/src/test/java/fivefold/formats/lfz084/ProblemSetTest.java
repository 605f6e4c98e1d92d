package fivefold.formats.lfz084;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.formats.ReadResult;
import fivefold.formats.games.Typed;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Notes;
import fivefold.game.study.Question;
import fivefold.records.RecordFormat;
import fivefold.records.files.Listing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemSetTest {
    private static final RecordFormat FORMAT = new ProblemSetFormat();
    private static final String SET = """
            {"link": "x", "defaultSettings": {"title": "Club", "mode": 32, "side": 2}, "puzzles": [
              {"mode": 0, "image": "data:", "comment": "A cover"},
              {"stones": "H8A0I9J10", "whiteStones": "A15", "rule": 0},
              {"blackStones": "A15F10", "size": 6.0, "side": 1, "comment": "One<br>two"},
              {"blackStones": "H8", "mode": 193, "labels": ["G7,A", "G8,B"], "options": "g8", "comment": "Which?"},
              {"blackStones": "H8", "mode": 205}]}""";

    @Test
    void readsStonesSmallBoardsAndQuestions() throws Exception {
        List<Chapter> chapters = chaptersOf(Typed.readClean(FORMAT, SET));

        assertThat(chapters).map(Chapter::title).containsExactly("Club 2", "Club 3", "Club 4", "Club 5");
        assertThat(chapters.get(0).start())
                .isEqualTo(Notation.parseStones("black=h8i9 white=j10a15 turn=white", Rule.FREESTYLE, 15));
        assertThat(chapters.get(1).start()).isEqualTo(Notation.parseStones("black=a6f1 turn=black", Rule.RENJU, 6));
        assertThat(chapters).map(chapter -> chapter.root().notes().comment()).startsWith("Win by fours.", "One\ntwo");
        Notes choice = chapters.get(2).root().notes();
        assertThat(choice.question())
                .isEqualTo(new Question("Which?", Notation.parsePoints("g8"), List.of(), Map.of()));
        assertThat(choice.marks().labels()).containsEntry(Notation.parsePoint("g7"), "A");
        assertThat(chapters.get(3).root().notes().question().answers()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"stones": "H8Z9"}            | "z9" does not begin with a point
            {"stones": "H8", "size": 6}   | "h8" does not begin with a point
            {"stones": "H8", "side": 204} | "side" is "204", but must be from 1 to 2
            {"stones": "H8H8"}            | h8
            7                             | it has no stones
            """)
    void aProblemThatMakesNoSenseIsNamedAndTheRestAreRead(String problem, String reason) throws Exception {
        ReadResult read = Typed.read(FORMAT, "{\"puzzles\": [" + problem + ", {\"stones\": \"H8\"}]}");

        assertThat(read.warnings).singleElement().asString().contains("problem 1 is left out", reason);
        assertThat(chaptersOf(read)).hasSize(1);
    }

    @Test
    void aSetWithNoGoodProblemSaysWhy() throws Exception {
        assertThat(Typed.damage(FORMAT, "{\"puzzles\": [{\"stones\": \"Z9\"}]}"))
                .contains("problem 1", "z9");
    }

    @Test
    void aCutIsPlaced() throws Exception {
        assertThat(Typed.damage(FORMAT, SET.substring(0, SET.indexOf("F10")))).contains("line 4", "cut off");
    }

    @Test
    void survivesFuzzing() {
        Typed.fuzz(FORMAT, SET);
    }

    @Test
    void theRealSetsAreRead() throws Exception {
        Path folder = Path.of(System.getProperty("fivefold.checkout", "../.."), "../shared/corpus/lfz084");
        assumeTrue(Files.isDirectory(folder), "the real sets are not in " + folder);
        int problems = 0;
        for (Path file : Listing.of(folder, any -> any.toString().endsWith("_puzzle.json"))) {
            byte[] bytes = Files.readAllBytes(file);
            assertThat(FORMAT.recognize(Arrays.copyOf(bytes, 4096)))
                    .as("%s", file)
                    .isEqualTo(RecordFormat.Match.CERTAIN);
            ReadResult read = ReadResult.from(FORMAT, bytes);
            assertThat(read.warnings).as("%s", file).isEmpty();
            problems += chaptersOf(read).size();
        }
        assertThat(problems).isGreaterThan(6000);
    }

    private static List<Chapter> chaptersOf(ReadResult read) {
        return read.studies.get(0).chapters();
    }
}
