package fivefold.study.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Study;
import fivefold.game.words.Words;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.NoteEdit;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LessonsTest {
    private static final Repertoire WHITE = Repertoire.of(Study.of(game("h8 h9 i9 g7 i7 g9")), Side.WHITE, null);

    @Test
    void aGameLeavesARepertoireWithTheMoveAfterItsLastKnownPosition() {
        assertThat(departure("h8 h9 g9 i7 a1 a2")).isEqualTo("Black left the repertoire with move 5, a1.");
        assertThat(departure("h8 h9 i7 g7 i9 a2")).isEqualTo("White left the repertoire with move 6, a2.");
        assertThat(departure("h8 h9 i9 g7 i7 g9 a1")).endsWith("until that ends, after move 6.");
        assertThat(Departure.from(List.of(WHITE), game("h8 h9 i9"))).isNull();
        assertThat(Departure.from(List.of(WHITE), game("a1 a2"))).isNull();
    }

    @Test
    void aTitleMakesAPageAndTakesThePlaceOfTheMovesNumber() {
        Study study = Study.of(game("h8 h9").withTitle("Kagetsu"));
        study = new NoteEdit.SetPageTitle(new Cursor(0, NodePath.of(0)), " The centre ")
                .applyTo(study)
                .study();
        study = new NoteEdit.SetComment(new Cursor(0, NodePath.of(0, 0)), "Direct.")
                .applyTo(study)
                .study();

        assertThat(Page.allOf(study)).map(Page::title).containsExactly("The centre", "Kagetsu, after move 2");
    }

    @Test
    void aLibraryIsCutOffFarFromItsStart() {
        List<Node> level = List.of();
        for (int row = 7; row >= 0; row--) {
            List<Node> below = level;
            int here = 2 * row;
            level = IntStream.range(0, 7)
                    .mapToObj(column -> Node.of(Point.of(2 * column, here), Notes.NONE, below))
                    .toList();
        }
        Repertoire large =
                Repertoire.of(Study.of(game("").withRoot(Node.EMPTY_ROOT.withChildren(level))), Side.WHITE, null);
        assertThat(large.isWhole()).isFalse();
        assertThat(large.cards())
                .hasSizeBetween(1000, Repertoire.MOST_POSITIONS)
                .map(card -> card.place().path().depth())
                .isSorted();
    }

    @Test
    void aClassIsSummedUpWithEachPupilsFirstAttempt() {
        ClassResults results = ClassResults.of(List.of(
                new Pupil("b", List.of(answer(1, "", 5), answer(2, "", 5)), "home", ""),
                new Pupil("A", List.of(answer(1, "", 1), answer(2, "g7 h9", 1)), "", ""),
                new Pupil("b", List.of(answer(2, "h9", 2)), "home", "")));
        assertThat(results.work())
                .map(ClassResults.Work::answered, ClassResults.Work::unaided)
                .containsExactly(tuple(2, 1), tuple(2, 1));
        assertThat(results.questions().get(0))
                .isEqualTo(new ClassResults.Difficulty(
                        "Fours",
                        answer(2, "", 1).question(),
                        "Question 2",
                        2,
                        List.of("A", "b"),
                        Notation.parsePoints("h9 g7")));
    }

    @Test
    void childrenWhoShareALoginStayApartAndAreNamedByTheirFiles() {
        ClassResults results = ClassResults.of(List.of(
                new Pupil("student", List.of(answer(1, "", 1)), "desk 1", "a.json"),
                new Pupil("student", List.of(answer(1, "", 1)), "desk 2", "b.json"),
                new Pupil("student", List.of(answer(1, "", 7)), "", "c.json"),
                new Pupil("student", List.of(answer(1, "g7", 7)), "", "d.json")));

        assertThat(results.work())
                .map(ClassResults.Work::pupil)
                .containsExactly("student (a.json)", "student (b.json)", "student (c.json)", "student (d.json)");
        assertThat(results.questions().get(0).failed()).containsExactly("student (d.json)");
    }

    @Test
    void aLaterExportIsTheSameChildHoweverTheNameIsComposed() {
        ClassResults results = ClassResults.of(List.of(
                new Pupil("Hùng", List.of(answer(1, "g7", 1)), "", ""),
                new Pupil("Hu\u0300ng", List.of(answer(1, "g7", 1), answer(2, "", 9)), "", "")));

        assertThat(results.work())
                .map(ClassResults.Work::pupil, ClassResults.Work::answered)
                .containsExactly(tuple("Hùng", 2));
    }

    @Test
    void anOpeningIsKnownByEachOfItsNames() {
        assertThat(Stream.of("d3", "sosei", "疏星", "疎星")).map(Opening::named).containsOnly(Opening.SOSEI);
        assertThat(Words.opening(Opening.SOSEI)).isEqualTo("Sosei 疏星 / 疎星 (D3)");
        assertThat(Words.opening(Opening.SUISEI)).isEqualTo("Suisei 彗星 (I13)");
    }

    private static Answered answer(int question, String wrong, int second) {
        return new Answered(
                "Fours",
                3,
                new PositionKey(question),
                "Question " + question,
                0,
                Notation.parsePoints(wrong),
                wrong.isEmpty(),
                true,
                Instant.ofEpochSecond(second));
    }

    private static String departure(String moves) {
        return Departure.from(List.of(WHITE), game(moves)).sentence();
    }

    private static Chapter game(String moves) {
        return Chapter.ofLine(Position.empty(Rule.RENJU, 15), Notation.parseMoves(moves));
    }
}
