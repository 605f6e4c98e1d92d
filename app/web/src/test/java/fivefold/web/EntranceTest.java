package fivefold.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import fivefold.lan.classroom.Assignment;
import fivefold.lan.classroom.ClassOverview;
import fivefold.lan.wire.Message;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EntranceTest extends InClass {
    @Test
    void withoutTheCodeAVisitorGetsNothingOfTheClass() throws Exception {
        set(Assignment.Kind.LESSON, "Basics", LESSON);
        Phone ann = pupil("Ann");
        Phone visitor = new Phone(link, "en");

        assertThat(visitor.request("GET", "", "").body()).contains("Join code").doesNotContain(CODE, "Basics", "Ann");
        for (String path : List.of("page", "act", "choose", "chat", "join")) {
            assertThat(visitor.post(path, Message.part().with("name", "Ann").with("code", ROOM_CODE))
                            .text("refused"))
                    .isEqualTo("code");
        }
        assertThat(visitor.join("Eve", CODE).page().text("refused"))
                .as("the next guess waits")
                .isEqualTo("flood");
        assertThat(ann.until(page -> true).parts("chat"))
                .as("pupils at that address go on")
                .isEmpty();
    }

    @Test
    void nothingThatABrowserGetsLetsItPoseAsAFivefoldOrItsHost() {
        Phone ann = pupil("Ann");

        assertThat(link + ann.received() + ann.request("GET", "", "").body())
                .contains(CODE)
                .doesNotContain(ROOM_CODE);
    }

    @Test
    void onlyThePagesOwnFilesAreServedAndBadRequestsGetNoDetails() {
        Phone visitor = new Phone(link, "en");

        assertThat(visitor.request("GET", "class.js", "").headers().firstValue("Content-Security-Policy"))
                .isPresent();
        for (String path : List.of("messages.properties", "ClassSite.class", "roster.jsonl", "page")) {
            assertThat(visitor.request("GET", path, "").statusCode()).isEqualTo(404);
        }
        for (String body : List.of("", "[]", "{\"code\": 7}", "[".repeat(4_000))) {
            assertThat(visitor.request("POST", "join", body).body()).isEqualTo("Bad Request");
        }
        assertThat(visitor.request("POST", "join", " ".repeat(5_000)).statusCode())
                .isEqualTo(413);
    }

    @Test
    void aNameGivesNobodysSeatAndChatIsLimited() {
        Phone ann = pupil("Ann");
        Phone namesake = pupil(" Ann\u202e");

        assertThat(namesake.page().text("name")).isEqualTo("Ann (2)");
        assertThat(namesake.received()).doesNotContain(ann.page().text("token"));
        assertThat(Stream.generate(() -> namesake.post("chat", Message.part().with("text", "<b>hi</b>"))
                                .text("refused"))
                        .limit(30))
                .contains("flood");
        assertThat(ann.until(page -> !page.parts("chat").isEmpty())
                        .parts("chat")
                        .get(0)
                        .text("text"))
                .isEqualTo("<b>hi</b>");
    }

    @Test
    void whoIsPutOutStaysOutAndALockedClassAdmitsOnlyItsOwn() throws Exception {
        Phone ann = pupil("Ann");
        Phone ben = pupil("Ben");

        coach.putOut("Ben");
        ben.until(page -> page.text("refused").equals("removed"));
        coach.lock(true);
        overview(ClassOverview::locked);
        killAndResume();

        assertThat(ben.join("Benny", CODE).page().text("refused")).isEqualTo("removed");
        assertThat(pupil("Cy").page().text("refused")).isEqualTo("locked");
        assertThat(ann.until(page -> true).text("name")).isEqualTo("Ann");
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        int port = URI.create(link).getPort();

        assertThatThrownBy(() -> new ClassSite("127.0.0.1", port)).hasMessageContaining("port " + port);
    }

    @Test
    void theQrCodeHoldsTheLink() throws Exception {
        QrCode code = new QrCode(link);
        int border = 4;
        BitMatrix cells = new BitMatrix(code.size() - 2 * border);
        for (int index = 0; index < cells.getWidth() * cells.getWidth(); index++) {
            int column = index % cells.getWidth();
            int row = index / cells.getWidth();
            if (code.isDark(column + border, row + border)) {
                cells.set(column, row);
            }
        }

        assertThat(new Decoder().decode(cells).getText()).isEqualTo(link).endsWith("/?code=OPEN");
    }
}
