package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.study.Question;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Listing;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.json.JsonRecordFormat;
import fivefold.study.lessons.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The course that ships. */
class SamplesTest {
    private static final Path SAMPLES = Path.of(System.getProperty("fivefold.checkout"), "samples");

    @ParameterizedTest
    @MethodSource
    void everyClaimOfTheCourseHoldsAndEveryRightMoveIsAccepted(Path lesson) throws RecordException {
        List<Page> pages = Page.allOf(read(lesson));
        assertThat(pages).anyMatch(Page::asks).allSatisfy(page -> {
            Claims claims = new Claims(page);
            Question question = page.node().notes().question();
            Stream<String> texts = Stream.concat(
                    Stream.of(page.text()), question == null ? Stream.empty() : question.texts().stream());
            assertThat(texts.flatMap(claims::falseOnesIn)).as(page.title()).isEmpty();
            if (question != null) {
                assertThat(page.answers())
                        .as(page.title())
                        .isNotEmpty()
                        .containsExactlyInAnyOrderElementsOf(claims.answersTo(question.prompt()));
            }
        });
    }

    static List<Path> everyClaimOfTheCourseHoldsAndEveryRightMoveIsAccepted() {
        return Listing.of(SAMPLES.resolve("course"), file -> true);
    }

    @Test
    void aFalseOrUnknownClaimIsCaught() throws RecordException {
        Claims claims = new Claims(Page.allOf(read(
                        everyClaimOfTheCourseHoldsAndEveryRightMoveIsAccepted().get(0)))
                .get(0));
        assertThat(claims.falseOnesIn("Black at a1 makes five. White has won. Lines matter. a1 is splendid."))
                .hasSize(3);
    }

    private static Study read(Path file) throws RecordException {
        return new RecordFiles(List.of(new JsonRecordFormat()))
                .read(file, Reading.under(Rule.FREESTYLE), Progress.NONE)
                .study();
    }
}
