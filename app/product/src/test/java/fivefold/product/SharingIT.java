package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    /** Answers a lesson's first question, wrongly by a click and then rightly by typing. */
    private static final String PUPIL = """
        <iframe src="lesson.html" style="width: 360px; height: 700px; border: 0" onload="
          const page = this.contentDocument, seen = [], board = page.querySelector('svg');
          const note = () => seen.push([...page.querySelectorAll('.page')].filter(part => part.offsetHeight).length
              + ' pages, ' + page.querySelector('.verdict').innerText + ' ' + page.querySelector('.score').innerText);
          const stone = board.querySelector('circle[fill^=url]').getBoundingClientRect();
          const click = right => board.dispatchEvent(new MouseEvent('click',
              {clientX: stone.x + stone.width * (0.5 + right), clientY: stone.y + stone.height / 2}));
          click(0);
          note();
          click(1);
          note();
          page.querySelector('input').value = ' G7';
          page.querySelector('input').dispatchEvent(new Event('change'));
          note();
          document.body.innerText = seen.join('|');
        "></iframe>""";

    private static final String GIVING_UP = """
        <iframe src="lesson.html" onload="
          this.contentDocument.querySelector('.reveal').click();
          document.body.innerText = this.contentDocument.querySelector('.verdict').innerText;
        "></iframe>""";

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
    void aLessonsQuestionsWorkInABrowser() throws IOException {
        Files.writeString(folder.resolve("lesson.json"), """
            {"moves": [{"move": "h8", "question": {"answers": "i9", "replies": {"h9": "Direct."}}},
                       {"move": "i9", "comment": "Indirect."}]}""");
        assertThat(fivefold("lesson", "lesson.json", "--out", "lesson.html").status())
                .isZero();

        assertThat(browse(Files.writeString(folder.resolve("pupil.html"), PUPIL)))
                .contains("1 pages,  |1 pages, Not i8. Direct. |2 pages, Yes, g7. The lesson goes on with i9")
                .contains("You found 0 of 1");
        assertThat(browse(Files.writeString(folder.resolve("shown.html"), GIVING_UP)))
                .contains("The answer is i9.")
                .doesNotContain("Yes");
    }

    @Test
    void aPngNeedsNoDisplayEvenIfOneIsNamed() {
        Child child = fivefold("diagram", "--moves", "h8i9", "--out", "board.png");

        assertThat(child.status()).as(child.err()).isZero();
        assertThat(folder.resolve("board.png")).binaryContent().startsWith(0x89, 'P', 'N', 'G');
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
