package fivefold.scene;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.Place;
import fivefold.study.library.Surroundings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTextTest {
    @ParameterizedTest
    @CsvSource({"WIN, 29996, ''", "DRAW, 0, D", "NONE, 120, +120", "NONE, -7, -7", "NONE, 0, ''"})
    void aRatingIsWrittenWhereTheAuthorWroteNothing(Rating.Verdict verdict, int score, String text) {
        Signpost rated = Signpost.NONE.withRating(new Rating(verdict, score, 1, Rating.Bound.NONE));

        assertThat(BoardText.of(rated)).isEqualTo(text);
        assertThat(BoardText.of(rated.withText("a"))).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource({"abcde, abcde", "abcdef, abcd|ef", "黑必胜, 黑必|胜", "a long remark, a lo|ng …", "😀😀😀😀😀, 😀😀|😀…"})
    void textIsFittedToItsPoint(String text, String lines) {
        assertThat(String.join("|", BoardText.lines(text))).isEqualTo(lines);
    }

    @Test
    void textFromElsewhereGoesWithItsLayer() {
        Node labelled = Node.of(Point.of(7, 8), Notes.NONE.withSignpost(Signpost.NONE.withText("A")), List.of());
        Node first = Node.of(Point.of(7, 7), Notes.NONE, List.of(labelled));
        Chapter chapter =
                Chapter.of(Position.empty(Rule.RENJU, 15)).withRoot(Node.EMPTY_ROOT.withChildren(List.of(first)));
        Snapshot here = new Snapshot(Study.of(chapter), Cursor.START.withPath(NodePath.of(0)));
        Surroundings around = Surroundings.search(
                here.chapter(), new Place(here.path(), here.node(), Symmetry.IDENTITY), here.position());
        BoardState state = new BoardState(
                here.position(),
                here.moves(),
                here.node(),
                Scores.none(Side.WHITE),
                around.continuations(),
                List.of(),
                BoardScene.WOOD);

        assertThat(written(state, Layer.BOARD_TEXT)).containsExactly(new Spot(7, 8));
        assertThat(written(state, Layer.BOARD_TEXT, Layer.TRANSPOSITIONS))
                .containsExactlyInAnyOrder(new Spot(7, 8), new Spot(7, 6), new Spot(6, 7), new Spot(8, 7));
    }

    private static List<Spot> written(BoardState state, Layer... layers) {
        return BoardScene.compose(state, List.of(layers)).stream()
                .flatMap(
                        figure -> Stream.ofNullable(figure instanceof Figure.Caption caption ? caption.centre() : null))
                .toList();
    }
}
