package fivefold.records.results;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.PositionKey;
import fivefold.game.notation.Notation;
import fivefold.records.files.Progress;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.ClassResults;
import fivefold.study.lessons.Pupil;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsFileTest {
    private static final String VERSION_1 = """
            {"format": "fivefold-results", "version": 1, "pupil": "学生 1", "results": [
              {"lesson": "Fours", "questions": 3, "question": "fffffffffffffffe", "title": "First", "hints": 1,
               "wrong": "g7 h9", "unaided": false, "solved": true, "when": "2026-03-01T18:00:00Z"}]}""";
    private static final Pupil PUPIL = new Pupil(
            "学生 1",
            List.of(new Answered(
                    "Fours",
                    3,
                    new PositionKey(-2),
                    "First",
                    1,
                    Notation.parsePoints("g7 h9"),
                    false,
                    true,
                    Instant.parse("2026-03-01T18:00:00Z"))),
            "",
            "");

    @TempDir
    Path folder;

    @Test
    void versionOneIsReadInAnyUnicodeEncodingAndSoIsWhatIsWritten() throws Exception {
        Files.writeString(folder.resolve("a.json"), "\uFEFF" + VERSION_1);
        Files.writeString(folder.resolve("b.JSON"), VERSION_1, StandardCharsets.UTF_16);
        ResultsFile.write(
                new Pupil(PUPIL.name(), PUPIL.results(), "room-4", ""),
                Files.createDirectory(folder.resolve("late")).resolve("c.json"));
        assertThat(ResultsFile.readAll(folder, Progress.NONE))
                .isEqualTo(new ResultsFile.Folder(
                        List.of(from("", "a.json"), from("", "b.JSON"), from("room-4", "late/c.json")), List.of()));
    }

    @Test
    void namesThatDifferByAnAccentOrAVoicingMarkAreDifferentPupils() throws Exception {
        Path handedIn = Path.of(getClass().getResource("class-results").toURI());

        ClassResults results =
                ClassResults.of(ResultsFile.readAll(handedIn, Progress.NONE).pupils());

        assertThat(results.work())
                .map(ClassResults.Work::pupil)
                .containsExactlyInAnyOrder("Hùng", "Hưng", "カク", "ガク", "Ann");
        assertThat(results.questions().get(0).failed()).containsExactly("Hưng", "ガク");
    }

    private static Pupil from(String home, String file) {
        return new Pupil(PUPIL.name(), PUPIL.results(), home, Path.of(file).toString());
    }

    @Test
    void eachBadFileIsNamedAndTheRestAreRead() throws Exception {
        Files.writeString(folder.resolve("1.json"), VERSION_1.substring(0, 120));
        Files.writeString(folder.resolve("2.json"), "{\"moves\": \"h8\"}");
        Files.writeString(folder.resolve("3.json"), VERSION_1.replace("\"version\": 1", "\"version\": 2"));
        Files.writeString(folder.resolve("4.json"), VERSION_1.replace("g7", "z99"));
        Files.writeString(folder.resolve("5.json"), VERSION_1);
        ResultsFile.Folder found = ResultsFile.readAll(folder, Progress.NONE);
        assertThat(found.pupils()).containsExactly(from("", "5.json"));
        assertThat(found.faults())
                .containsExactly(
                        "1.json, line 2: this is not valid JSON",
                        "2.json: it is not a pupil’s results",
                        "3.json: it is not of version 1, the only one that this release reads",
                        "4.json, line 2: this result has no valid “wrong”");
    }
}
