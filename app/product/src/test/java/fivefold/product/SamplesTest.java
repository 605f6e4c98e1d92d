package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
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
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The course and the opening studies that ship. */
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

    @ParameterizedTest
    @EnumSource
    void eachOpeningHasALabelledStudyWithDeepLinesAndSeveralFifthMoves(Opening opening) throws RecordException {
        Chapter study =
                read(SAMPLES.resolve("openings").resolve(opening.fileName())).chapter(0);
        NodePath third = NodePath.of(0, 0, 0);
        assertThat(Opening.of(study.start(), study.root().movesAlong(third))).isEqualTo(opening);
        assertThat(study.root().at(third).notes().comment()).contains("engine analysis");
        assertThat(study.root().at(third).childCount()).isGreaterThanOrEqualTo(8);
        for (int index = 0; index < study.root().at(third).childCount(); index++) {
            NodePath fourth = third.child(index);
            Node node = study.root().at(fourth);
            NodePath end = study.root().endOfLine(fourth);
            assertThat(end.depth() >= 10 || study.positionAt(end).outcome() != null)
                    .as("%s is deep", node)
                    .isTrue();
            if (node.notes().analysis() != null) {
                assertThat(node.children())
                        .hasSizeGreaterThanOrEqualTo(5)
                        .map(fifth ->
                                study.positionAt(fourth).play(fifth.move()).key())
                        .doesNotHaveDuplicates();
            }
        }
    }

    private static Study read(Path file) throws RecordException {
        return new RecordFiles(List.of(new JsonRecordFormat()))
                .read(file, Reading.under(Rule.FREESTYLE), Progress.NONE)
                .study();
    }
}
