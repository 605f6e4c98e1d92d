package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandsTest {
    @TempDir
    Path folder;

    @Test
    void aFolderGoesInPastItsBadFilesAndOnlyOnce() throws IOException {
        Path games = Files.createDirectories(folder.resolve("games"));
        Path db = folder.resolve("my.db");
        Files.writeString(
                games.resolve("a.json"),
                "{\"rule\": \"renju\", \"moves\": \"h8 h9 i9 g7\", \"info\": {\"result\": \"white\"}}");
        Files.writeString(games.resolve("bad.json"), "{\"moves\": zz");
        Files.writeString(games.resolve("empty.json"), "{\"moves\": []}");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(games.resolve("more.zip")))) {
            zip.putNextEntry(new ZipEntry("b.json"));
            zip.write("{\"rule\": \"renju\", \"moves\": \"g7 h7 h8 i9 a1\"}".getBytes(UTF_8));
        }
        Run first = Run.of("db", "import", games, "--db", db);
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.err()).contains("bad.json", "empty.json, game 1: it has no moves");
        assertThat(first.out()).startsWith("Added 2 games.");
        assertThat(Run.of("db", "import", games.resolve("a.json"), "--db", db, "--json")
                        .out())
                .startsWith("{\"added\":0,\"duplicates\":1");

        Run found = Run.of("db", "search", "--moves", "h8 h9 i9", "--db", db, "--json");
        assertThat(found.out())
                .startsWith("{\"rule\":\"renju\",\"games\":2,")
                .contains("\"moves\":[{\"move\":\"g7\",\"games\":2,\"blackWins\":0,\"whiteWins\":1");
        assertThat(found.err()).contains("no freestyle games");
        assertThat(Run.of("db", "search", "--moves", "h8", "--rule", "freestyle", "--db", db)
                        .out())
                .startsWith("No game reached");
    }

    @Test
    void aReviewSaysWhereTheGameLeftWhatWasKnown() throws IOException {
        Path known = Files.writeString(folder.resolve("known.json"), "{\"moves\": \"h8 h9 i9 g7\"}");
        Path game = Files.writeString(folder.resolve("game.json"), "{\"moves\": \"h8 h9 g9 a1\"}");
        Path db = folder.resolve("my.db");
        Run.of("db", "import", known, "--db", db);
        assertThat(Run.of("review", game, "--time", "5ms", "--db", db, "--repertoire", known)
                        .out())
                .contains("White left the repertoire with move 4, a1.", "White left the database with move 4, a1.");
    }

    @Test
    void swap2WritesAChapterForEachOpeningAndNoFileForNone() {
        Path out = folder.resolve("swap2.json");
        assertThat(Run.of("swap2", "--out", out, "--area", "h8-j8", "--nodes", 500)
                        .err())
                .contains("h8-j8 holds no balanced opening");
        assertThat(out).doesNotExist();
        assertThat(Run.of("swap2", "--out", out, "--count", 2, "--nodes", 500, "--json")
                        .out())
                .matches("(?s)\\{\"openings\":\\[(\\{\"moves\":[^}]*\"whiteWidths\"[^}]*},?){2}]}\\s*");
        assertThat(Run.of("show", out, "--chapter", 2, "--at", 0).out()).contains("White to move");
        assertThat(Run.of("swap2", "--out", out, "--area", "a1-q17").err()).contains("--area", "does not fit");
    }

    @Test
    void dbNeedsToBeToldWhatToDo() {
        assertThat(Run.of("db").status()).isEqualTo(2);
        assertThat(Run.of("db", "search", "--help").out()).contains("fivefold db search", "--db");
    }

    @Test
    void anExpandedBranchBeginsWithTheMovesGiven() {
        Path out = folder.resolve("tree.json");
        assertThat(Run.of(
                                "expand",
                                "--moves",
                                "h8h9i9",
                                "--widths",
                                "2",
                                "--plies",
                                "2",
                                "--nodes",
                                "500",
                                "--out",
                                out)
                        .status())
                .isZero();
        assertThat(Run.of("info", out, "--json").out()).containsPattern("\"mainLine\":\"h8 ?h9 ?i9( ?[a-o]\\d+){2}");
    }

    @Test
    void aLessonsTextStaysTextAndItsWorksheetHasTheAnswersLast() throws IOException {
        Path lesson = Files.writeString(folder.resolve("lesson.json"), """
                {"moves": ["h8", {"move": "a2", "question": {"prompt": "<script>x</script>", "answers": "i9", "replies": {"a1": "<b>no"}}}]}""");
        Path page = folder.resolve("lesson.html");
        Run.of("lesson", lesson, "--out", page);
        assertThat(page)
                .content(UTF_8)
                .contains("&lt;script&gt;x", "Not a1. &lt;b&gt;no")
                .doesNotContain("<script>x", "<b>no");
        Run.of("lesson", lesson, "--out", page, "--worksheet");
        assertThat(Files.readString(page).split("lesson: answers", -1))
                .satisfiesExactly(
                        sheet -> assertThat(sheet).contains("Black to play.").doesNotContain("i9"),
                        answers -> assertThat(answers).contains("i9", "Not a1."));
    }

    @Test
    void puzzlesOfOneThemePrintWithTheirSolutionsLastAndWhatIsLeftOutIsNamed() throws IOException {
        Path set = Files.writeString(folder.resolve("set.json"), """
                {"chapters": [
                  {"setup": {"black": "h8 i8 j8 l8", "white": "a1", "turn": "black"}},
                  {"setup": {"black": "h8 i8 j8", "white": "a1", "turn": "black"}},
                  {"setup": {"black": "h8", "white": "a1", "turn": "black"}, "question": {"prompt": "Why?"}}]}""");
        Path page = folder.resolve("sheet.html");

        Run run = Run.of("puzzles", set, "--theme", "make-five", "--out", page);

        assertThat(run.out()).startsWith("Wrote 1 easy, 0 medium");
        assertThat(run.err()).contains("chapter 3: it asks for something other than a win");
        assertThat(Files.readString(page).split("Make five: answers", -1))
                .satisfiesExactly(
                        sheet -> assertThat(sheet)
                                .contains("Make five in a row.")
                                .doesNotContain("k8", "two moves"),
                        answers -> assertThat(answers).contains("k8"));
        assertThat(Run.of("puzzles", set, "--level", "hard", "--out", page).err())
                .contains("none of the puzzles");
    }
}
