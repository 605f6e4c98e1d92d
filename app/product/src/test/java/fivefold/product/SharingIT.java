package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.study.Study;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import fivefold.records.results.ResultsCode;
import fivefold.records.results.ResultsFile;
import fivefold.study.lessons.Pupil;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;

/** What the assembled product makes for other people: a report in a real browser, and a PNG with no display. */
class SharingIT {
    private static final String HOSTILE =
            "</p><img src=x onerror=\\\"document.title='run'\\\"><script>document.title='run'</script>";
    private static final String GAME = """
            {"info": {"black": "%s"}, "moves": ["g7 g8 h8 h7 i9", {"move": "a1", "comment": "%1$s"}, "j10 f6 k11"]}
            """.formatted(HOSTILE);

    /** Uses the report in a frame as narrow as a phone, and writes down what it sees. */
    private static final String READER = """
            <iframe src="report.html" style="width: 360px; height: 700px; border: 0" onload="
              const page = this.contentDocument, seen = [];
              const shown = selector => [...page.querySelectorAll(selector)].filter(part => part.getClientRects().length);
              const note = name => seen.push(name + ': ' + shown('.stone circle[fill^=url]').length + ' stones, ' + page.querySelector('.now').innerText.replace(/\\s+/g, ' '));
              const press = step => { page.querySelector('[data-step=' + step + ']').click(); note(step); };
              note('opened');
              press('previousFault');
              page.querySelectorAll('.now .choices button')[1].click();
              note('variation');
              press('start');
              page.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}));
              note('key');
              seen.push('images ' + page.images.length, 'ran ' + (page.title === 'run'), 'fits ' + (page.documentElement.scrollWidth <= 360));
              document.body.innerText = seen.join('|');
            "></iframe>""";

    private static final String LESSON = """
            {"moves": [{"move": "h8", "question": {"answers": "i9", "replies": {"h9": "Direct."}}},
                       {"move": "i9", "comment": "Indirect.", "question": {"answers": "j10", "hints": "Go on."}}]}""";
    private static final String CHILD = "<b>Ann $& 明";

    @TempDir
    Path folder;

    @Test
    void aReportCanBeSteppedThroughOnAPhoneAndKeepsTextAsText() throws IOException {
        Files.writeString(folder.resolve("game.json"), GAME);
        assertThat(fivefold("review", "game.json", "--time", "20ms", "--out", "report.html")
                        .status())
                .isZero();

        String seen = browse(Files.writeString(folder.resolve("reader.html"), READER));

        assertThat(seen)
                .contains("opened: 9 stones", "previousFault: 6 stones", "Leaves the open three g7–i9", "&lt;img src=x")
                .containsPattern("variation: 6 stones, 6\\. a1[^|]*6\\. (f6|j10)")
                .contains("start: 0 stones", "key: 1 stones", "images 0|ran false|fits true");
    }

    @Test
    void twoChildrenTakeALessonOnOnePhoneAndItsCodeSaysWhatItsFileDoes() throws Exception {
        Path lesson = Files.writeString(folder.resolve("lesson.json"), LESSON);
        assertThat(fivefold("lesson", "lesson.json", "--out", "lesson.html").status())
                .isZero();
        Path downloads = Files.createDirectory(folder.resolve("phone"));
        try (Browser phone = new Browser(downloads, "en")) {
            phone.open(folder.resolve("lesson.html").toUri().toString());
            phone.type("#name", " " + CHILD + "\n");
            touch(phone, 1, 0);
            assertThat(phone.find(".verdict").getText())
                    .as("a first tap only aims")
                    .isEmpty();
            phone.expect(".confirm", "Play i8");
            phone.tap(".confirm");
            phone.expect(".verdict", "Not i8. Direct.");
            touch(phone, -1, -1);
            touch(phone, -1, -1);
            phone.expect(".verdict", "Yes, g7. The lesson goes on with i9");
            phone.tap(".more");

            phone.tap(".pupil button");
            phone.type("#name", "Ben\n");
            phone.tap(".reveal");
            assertThat(phone.expect(".verdict", "The answer is i9.")).doesNotContain("Yes");
            phone.tap(".pupil button");
            phone.tap(".known button");
            phone.driver().navigate().refresh();

            phone.expect(".pupil b", CHILD);
            phone.expect(".hint", "Go on.");
            phone.find(".tools input").sendKeys(" J10\n");
            phone.expect(".score", "You found 0 of 2");
            phone.tap(".save");
            Pupil filed = downloaded(downloads);
            Study study = new RecordFiles(List.of(new JsonRecordFormat()))
                    .read(lesson, Reading.under(Rule.FREESTYLE), Progress.NONE)
                    .study();
            Pupil coded = ResultsCode.parse(phone.find(".code").getText()).results(study, "lesson", Instant.EPOCH);

            assertThat(filed.name()).isEqualTo(CHILD);
            assertThat(filed.results())
                    .map(result -> result.hints() + " " + result.wrong() + " " + result.solved())
                    .containsExactly("0 [i8] true", "1 [] true");
            assertThat(coded)
                    .usingRecursiveComparison()
                    .ignoringFields("file", "results.when")
                    .isEqualTo(filed);
            assertThat(phone.scrollsSideways()).isFalse();
            assertThat(phone.errors()).isEmpty();
        }
    }

    @Test
    void aPngNeedsNoDisplayEvenIfOneIsNamed() {
        Child child = fivefold("diagram", "--moves", "h8i9", "--out", "board.png");

        assertThat(child.status()).as(child.err()).isZero();
        assertThat(folder.resolve("board.png")).binaryContent().startsWith(0x89, 'P', 'N', 'G');
    }

    /** Touches the first board so many lines to the right of its middle and above it. */
    private static void touch(Browser phone, int right, int up) {
        WebElement board = phone.find("svg");
        int cell = board.getRect().width / (int) Double.parseDouble(board.getDomAttribute("data-cells"));
        new Actions(phone.driver(), Duration.ZERO)
                .setActivePointer(PointerInput.Kind.TOUCH, "finger")
                .moveToElement(board, right * cell, -up * cell)
                .click()
                .perform();
    }

    private static Pupil downloaded(Path downloads) throws InterruptedException {
        for (int tries = 0; tries < 300; tries++) {
            List<Pupil> pupils = ResultsFile.readAll(downloads, Progress.NONE).pupils();
            if (!pupils.isEmpty()) {
                return pupils.get(0);
            }
            Thread.sleep(100);
        }
        throw new AssertionError("No results file was saved");
    }

    private Child fivefold(String... arguments) {
        ProcessBuilder command = new ProcessBuilder(System.getProperty("fivefold.product") + "/fivefold");
        command.directory(folder.toFile()).command().addAll(List.of(arguments));
        command.environment()
                .putAll(Map.of("FIVEFOLD_HOME", folder.resolve("home").toString(), "DISPLAY", "unix:9999"));
        return Child.run(command);
    }

    private String browse(Path page) {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--allow-file-access-from-files",
                "--user-data-dir=" + folder.resolve("browser"),
                "--dump-dom",
                page.toUri().toString()));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add(1, "--no-sandbox");
        }
        return Child.run(new ProcessBuilder(command)).out();
    }
}
