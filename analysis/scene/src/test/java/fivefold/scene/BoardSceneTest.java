package fivefold.scene;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Score;
import fivefold.game.study.Signpost;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoardSceneTest {
    private static final List<Move> MOVES = Notation.parseMoves("f8 a1 g8 a2 h9 a3 h10");
    private static final Position POSITION = Position.empty(Rule.RENJU, 15).play(MOVES);
    private static final List<Candidate> LINES = List.of(
            line("a4", new Score.Proven(7)),
            line("h8", new Score.Estimate(100, 0.6)),
            line("o15", new Score.Proven(-4)));

    @Test
    void withNoLayersThereAreOnlyTheBoardAndTheStones() {
        List<Figure> scene = scene(Perspective.BLACK);

        assertThat(scene).filteredOn(Figure.Stone.class::isInstance).hasSize(7);
        assertThat(captions(scene)).isEmpty();
    }

    @Test
    void discsSayWhoWinsAndWhoseWinRateTheyShow() {
        assertThat(captions(scene(Perspective.BLACK, Layer.BEST_MOVES)))
                .containsExactly("White", "in 7", "40", "Black", "in 4", "White wins in 7 · Win rates for Black");
        assertThat(captions(scene(Perspective.SIDE_TO_MOVE, Layer.BEST_MOVES)))
                .containsExactly("White", "in 7", "60", "Black", "in 4", "White wins in 7 · Win rates for White");
    }

    @Test
    void aForbiddenPointGetsARedCrossWhichMovesAsideForAScore() {
        BoardState unscored = new BoardState(POSITION, MOVES, Node.EMPTY_ROOT, Scores.none(POSITION.toMove()));

        assertCrossAt(new Spot(7, 7), BoardScene.compose(unscored, List.of(Layer.FORBIDDEN_POINTS)));
        assertCrossAt(new Spot(7.44, 7.44), scene(Perspective.BLACK, Layer.FORBIDDEN_POINTS));
    }

    @Test
    void stonesAreNumberedInTheOrderOfPlay() {
        assertThat(scene(Perspective.BLACK, Layer.MOVE_NUMBERS))
                .contains(
                        Figure.Caption.onPoint(Notation.parsePoint("f8"), "1", Ink.WHITE),
                        Figure.Caption.onPoint(Notation.parsePoint("a3"), "6", Ink.BLACK));
    }

    @Test
    void aPointsColourComesFromItsLossAndAnyProvenLossIsTheWorst() {
        Candidate poor = line("a4", new Score.Estimate(-900, 0.03));

        assertThat(ScoreFigures.inkOf(poor, poor)).isEqualTo(ScoreFigures.inkOf(LINES.get(0), LINES.get(0)));
        assertThat(ScoreFigures.inkOf(LINES.get(2), poor))
                .isEqualTo(ScoreFigures.inkOf(poor, LINES.get(0)))
                .isNotEqualTo(ScoreFigures.inkOf(poor, poor));
    }

    private static void assertCrossAt(Spot centre, List<Figure> scene) {
        assertThat(scene)
                .filteredOn(figure ->
                        figure instanceof Figure.Stroke stroke && stroke.ink().rgb() == GameFigures.ALERT.rgb())
                .hasSize(2)
                .allSatisfy(arm -> assertThat(((Figure.Stroke) arm).spots())
                        .allMatch(end -> Math.hypot(end.x() - centre.x(), end.y() - centre.y()) < 0.3));
    }

    @Test
    void likelyMovesAreShadedByThePolicyAlone() {
        List<Candidate> lines = List.of(LINES.get(0), likely("h8", 0.2), likely("i8", 0.8), likely("j8", 0));
        Evaluation survey = new Evaluation("", 1, 1, Duration.ZERO, lines);
        Scores scores = new Scores(POSITION.toMove(), Perspective.BLACK, null, survey, 5, false);

        assertThat(BoardScene.compose(
                        new BoardState(POSITION, MOVES, Node.EMPTY_ROOT, scores), List.of(Layer.LIKELY_MOVES)))
                .filteredOn(Figure.Box.class::isInstance)
                .containsExactly(
                        new Figure.Box(
                                new Spot(6.5, 6.5),
                                new Spot(7.5, 7.5),
                                Ink.of(0x7A3FC0).withOpacity(0.35)),
                        new Figure.Box(
                                new Spot(7.5, 6.5),
                                new Spot(8.5, 7.5),
                                Ink.of(0x7A3FC0).withOpacity(0.7)));
    }

    private static Candidate likely(String point, double share) {
        Candidate plain = line(point, new Score.Estimate(0, 0.5));
        return new Candidate(plain.pv(), plain.score(), 1, OptionalLong.empty(), OptionalDouble.of(share));
    }

    @Test
    void aProvenMoveIsASquareInTheWinnersColourWithItsDistanceAndSize() {
        Point point = Point.of(0, 0);
        ProofMarks proofs =
                new ProofMarks(Map.of(point, new ProofMark.Proven(Side.WHITE, 7)), Map.of(point, 34_567L), "Key");
        BoardState state = new BoardState(
                POSITION,
                MOVES,
                Node.EMPTY_ROOT,
                Scores.none(POSITION.toMove()),
                List.of(),
                List.of(),
                BoardScene.WOOD,
                proofs);

        List<Figure> scene = BoardScene.compose(state, List.of(Layer.PROOFS));
        assertThat(scene)
                .filteredOn(Figure.Box.class::isInstance)
                .map(box -> ((Figure.Box) box).ink())
                .containsExactly(ProofFigures.PROVEN, Ink.WHITE);
        assertThat(scene)
                .filteredOn(Figure.Caption.class::isInstance)
                .map(text -> ((Figure.Caption) text).text())
                .containsExactly("7", "34k", "Key");
        assertThat(Stream.of(999L, 1_290L, 1_400_000L).map(ProofMarks::shortSize))
                .containsExactly("999", "1.2k", "1.4M");
    }

    @Test
    void aLibrarysWinOrLossNamesTheWinner() {
        Node root = Node.EMPTY_ROOT.withChildren(List.of(labelled("b2", "a W7"), labelled("c2", "L4")));
        BoardState state = new BoardState(POSITION, MOVES, root, Scores.none(POSITION.toMove()));

        assertThat(captions(BoardScene.compose(state, List.of(Layer.BOARD_TEXT))))
                .containsExactly("White", "in 7?", "a", "Black", "in 4?");
    }

    @Test
    void theSurveyMakesUpTheNumberOfLines() {
        Evaluation deep = new Evaluation("", 9, 1, Duration.ZERO, LINES.subList(0, 1));
        Evaluation survey = new Evaluation("", 5, 1, Duration.ZERO, LINES);

        assertThat(new Scores(POSITION.toMove(), Perspective.BLACK, deep, survey, 2, false).listed())
                .isEqualTo(LINES.subList(0, 2));
    }

    private static Node labelled(String move, String text) {
        return Node.chain(Notation.parseMoves(move))
                .get(0)
                .withNotes(Notes.NONE.withSignpost(Signpost.NONE.withText(text)));
    }

    private static List<Figure> scene(Perspective perspective, Layer... layers) {
        Evaluation evaluation = new Evaluation("", 5, 1, Duration.ZERO, LINES);
        Scores scores = Scores.of(POSITION.toMove(), perspective, evaluation);
        return BoardScene.compose(new BoardState(POSITION, MOVES, Node.EMPTY_ROOT, scores), List.of(layers));
    }

    private static List<String> captions(List<Figure> scene) {
        return scene.stream()
                .flatMap(figure -> Stream.ofNullable(figure instanceof Figure.Caption caption ? caption.text() : null))
                .toList();
    }

    private static Candidate line(String point, Score score) {
        return new Candidate(Notation.parsePoints(point), score, 5);
    }
}
