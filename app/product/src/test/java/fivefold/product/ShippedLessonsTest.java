package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.atlas.AtlasFile;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import fivefold.game.rules.Threats;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.atlas.Atlas;
import fivefold.study.atlas.AtlasLesson;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.atlas.AtlasWords;
import fivefold.study.atlas.OpeningAdvice;
import fivefold.study.atlas.OpeningShape;
import fivefold.study.atlas.OpeningTerms;
import fivefold.study.lessons.Page;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Reads the lessons that the shipped atlas gives, and checks what they say against the rules and the atlas's values. */
class ShippedLessonsTest {
    private static final AtlasFile FILE =
            new AtlasFile(Path.of(System.getProperty("fivefold.checkout"), "samples", "atlas.sqlite"));
    private static final Atlas ATLAS = new Atlas(FILE);
    private static final Map<List<?>, List<Page>> LESSONS = new HashMap<>();
    private static final Pattern POINT = Pattern.compile("(?<![A-Za-z])[a-o]\\d+");

    @AfterAll
    static void close() throws RecordException {
        FILE.close();
    }

    @ParameterizedTest
    @EnumSource
    void anOpeningsIdeaIsTrueOfItsStones(Opening opening) {
        Position passed = Opening.board().play(opening.moves()).play(Move.PASS);
        OpeningShape shape = OpeningShape.of(opening);

        assertThat(passed.freePoints().stream().anyMatch(point -> Threats.madeAt(passed, point) == Shape.OPEN_THREE))
                .isEqualTo(shape == OpeningShape.OPEN_TWO || shape == OpeningShape.SPLIT_TWO);
        // The Japanese names end in "star" where the two stones have a point between them.
        assertThat(opening.japanese().endsWith("星") && shape != OpeningShape.BLOCKED_TWO)
                .isEqualTo(shape == OpeningShape.SPLIT_TWO || shape == OpeningShape.CUT);
    }

    @ParameterizedTest
    @EnumSource
    void aLessonAcceptsBothOffersAndNoMoveThatLosesWhereThoseHold(Opening opening) {
        for (Locale language : List.of(Locale.ENGLISH, Locale.CHINESE)) {
            List<Page> pages = pagesOf(opening, language);

            assertThat(pages).hasSizeBetween(5, 8).allMatch(page -> !page.text().isEmpty());
            assertThat(pages).filteredOn(Page::asks).hasSize(2).allSatisfy(page -> {
                OpeningAdvice advice = OpeningAdvice.at(ATLAS, page.position(), OpeningTerms.RIF);
                assertThat(page.answers()).containsAll(advice.recommended());
                assertThat(page.answers())
                        .map(answer ->
                                ATLAS.at(page.position().play(answer)).verdict().blackWinRate())
                        .allMatch(rate -> rate > advice.verdict().blackWinRate() - 0.051);
            });
        }
    }

    @ParameterizedTest
    @EnumSource
    void eachPointOfTheIdeaMakesAnOpenThreeOrLeadsToOneInTwoLines(Opening opening) {
        Page first = pagesOf(opening, Locale.ENGLISH).get(0);
        Position passed = first.position().play(Move.PASS);

        assertThat(pointsIn(first.text())).isNotEmpty().allSatisfy(point -> {
            Position after = passed.play(point).play(Move.PASS);
            if (first.text().contains("that three")) {
                assertThat(Threats.openThree(after, Side.BLACK)).isNotEmpty();
            } else {
                assertThat(Direction.values())
                        .filteredOn(direction -> after.freePoints().stream()
                                .anyMatch(
                                        next -> Shapes.madeBy(after, Side.BLACK, next, direction) == Shape.OPEN_THREE))
                        .hasSizeGreaterThan(1);
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void theMainLinesAreWhitesBestTwoAndEachTrapLosesAGameThatCouldBeHeld(Opening opening) {
        List<Page> pages = pagesOf(opening, Locale.ENGLISH);
        Position third = pages.get(0).position();
        List<Integer> values = ATLAS.at(third).moves().stream()
                .map(fourth -> withTwoOffers(third.play(fourth.move())).value())
                .sorted()
                .toList();

        assertThat(pages.get(0).text()).contains(AtlasWords.sentence(withTwoOffers(third)));
        assertThat(pages)
                .filteredOn(Page::asks)
                .map(page -> withTwoOffers(page.position()).value())
                .isEqualTo(values.subList(0, 2));
        assertThat(pages)
                .filteredOn(page -> page.title().startsWith("The trap"))
                .allSatisfy(trap -> {
                    Side punisher = trap.position().toMove();
                    AtlasVerdict after = withTwoOffers(trap.position());
                    AtlasVerdict before = withTwoOffers(Opening.board()
                            .play(trap.moves().subList(0, trap.moves().size() - 1)));
                    assertThat(after.winner()).isEqualTo(punisher);
                    assertThat(before.winner()).as("%s", trap.moves()).isNotEqualTo(punisher);
                    assertThat(trap.text()).contains(AtlasWords.sentence(after));
                });
    }

    @ParameterizedTest
    @EnumSource
    void theChineseLessonNamesTheSameMoves(Opening opening) {
        assertThat(pagesOf(opening, Locale.CHINESE).stream().map(page -> pointsIn(page.text())))
                .containsExactlyElementsOf(pagesOf(opening, Locale.ENGLISH).stream()
                        .map(page -> pointsIn(page.text()))
                        .toList());
    }

    private static List<Page> pagesOf(Opening opening, Locale language) {
        return LESSONS.computeIfAbsent(
                List.of(opening, language),
                key -> Messages.in(language, () -> Page.allOf(AtlasLesson.of(ATLAS, opening))));
    }

    private static AtlasVerdict withTwoOffers(Position position) {
        return OpeningAdvice.at(ATLAS, position, OpeningTerms.RIF).verdict();
    }

    private static List<Point> pointsIn(String text) {
        return POINT.matcher(text)
                .results()
                .map(found -> Notation.parsePoint(found.group()))
                .toList();
    }
}
