package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.lan.wire.Message;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** The real command serves a lesson to a real browser of a phone's size, and is killed in between. */
@Timeout(value = 200, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ClassIT {
    private static final String NAME = "=<b>Ann</b>";
    private static final Path PRODUCT = Path.of(System.getProperty("fivefold.product"));
    private static final Path LESSON = Path.of(System.getProperty("fivefold.checkout"), "samples/course/1-shapes.json");

    @TempDir
    private Path folder;

    private Process server;

    @AfterEach
    void killServer() throws InterruptedException {
        server.destroyForcibly().waitFor();
    }

    @Test
    void aPupilLearnsAnswersTheCoachAndComesBackAfterAKill() throws Exception {
        String link = serve(0);
        try (Browser phone = new Browser(folder, "en")) {
            phone.open(link);
            phone.type("#name", NAME);
            phone.tap("#join");
            WebElement task = phone.find("#task");
            assertThat(task.getText()).contains("Make five");
            assertThat(task.getRect().getY() + task.getRect().getHeight())
                    .as("the question is in view")
                    .isLessThan(phone.find("#choices").getRect().getY());
            assertThat(phone.driver().findElement(By.id("entrance")).isDisplayed())
                    .isFalse();
            assertThat(phone.expect("#pupil", "Ann")).isEqualTo(NAME);
            assertThat(phone.find("[data-point=j8]").getSize().getWidth())
                    .as("a finger's width")
                    .isGreaterThan(32);
            assertThat(phone.scrollsSideways()).isFalse();

            phone.tap("[data-point=k9]");
            phone.tap("[data-point=j9]");
            phone.expect("#play", "Play j9");
            phone.tap("#play");
            phone.expect("#feedback.wrong", "j9");
            phone.driver().navigate().refresh();
            phone.expect("#feedback.wrong", "j9");

            killServer();
            phone.expect("#notice", "No connection");
            assertThat(serve(URI.create(link).getPort())).isEqualTo(link);
            order("say <i>Welcome</i> back");
            assertThat(phone.expect("#last-line", "Welcome")).endsWith("<i>Welcome</i> back");
            phone.tap("[data-point=j8]");
            phone.tap("[data-point=j8]");
            phone.expect("#feedback.right", "j8");

            order("next\nnext\nnext\nask");
            phone.expect("#task", "Stop the five");
            phone.tap("#language");
            phone.expect("#play", "点一下");
            phone.tap("#zoom");
            phone.tap("[data-point=a1]");
            phone.tap("#play");
            phone.expect("#feedback", "a1");
            order("answers");
            phone.expect("#feedback.wrong", "h8");
            assertThat(phone.driver().findElements(By.cssSelector("#pupil *, #chat i")))
                    .isEmpty();

            order("quit");
            phone.expect("#notice", "下课");
            assertThat(server.waitFor()).isZero();
            assertThat(phone.errors()).isEmpty();
        }
        assertThat(Child.run(command("roster", "--out", "roster.csv")).status()).isZero();
        assertThat(Files.readAllLines(folder.resolve("roster.csv")))
                .hasSize(3)
                .filteredOn(row -> row.startsWith("\"'" + NAME))
                .hasSize(2)
                .anyMatch(row -> row.endsWith(",1,0,1"));
    }

    /** Returns the link that admits a pupil. */
    private String serve(int port) throws IOException {
        server = command(
                        "class",
                        LESSON.toString(),
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        Integer.toString(port),
                        "--unlisted",
                        "--json")
                .redirectError(folder.resolve("errors").toFile())
                .start();
        String first = server.inputReader(UTF_8).readLine();
        assertThat(first)
                .as(() -> org.assertj.core.util.Files.contentOf(
                        folder.resolve("errors").toFile(), UTF_8))
                .isNotNull();
        return Message.read(first.getBytes(UTF_8)).text("url");
    }

    private void order(String lines) throws IOException {
        server.getOutputStream().write((lines + "\n").getBytes(UTF_8));
        server.getOutputStream().flush();
    }

    private ProcessBuilder command(String... arguments) {
        ProcessBuilder builder = new ProcessBuilder(PRODUCT.resolve("fivefold").toString()).directory(folder.toFile());
        builder.command().addAll(List.of(arguments));
        builder.environment().put("FIVEFOLD_HOME", folder.resolve("home").toString());
        return builder;
    }
}
