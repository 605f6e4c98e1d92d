package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import fivefold.game.symmetry.Symmetries;
import java.util.List;
import java.util.stream.Stream;

/**
 * How to draw a position for a page.
 *
 * @param firstNumber the first move whose stone has its number
 * @param marks whether to show marks, board text, glyphs, the review's signs and forbidden points
 * @param print whether to use nothing but black and white
 */
public record Diagram(int firstNumber, boolean coordinates, boolean marks, boolean print) {
    /** The first number of a diagram without numbers. */
    public static final int UNNUMBERED = Integer.MAX_VALUE;

    public Picture of(BoardState seen) {
        return of(seen, List.of(), Framing.BARE);
    }

    /** Cropped to the stones with two free lines around them, and to some further points that are not marked. */
    public Picture around(BoardState seen, List<Point> points) {
        Stream<Spot> margins = Symmetries.stonesOf(seen.position()).stream()
                .map(Spot::of)
                .flatMap(stone -> Stream.of(stone.plus(-1, -1), stone.plus(1, 1)));
        List<Spot> inView =
                Stream.concat(margins, points.stream().map(Spot::of)).toList();
        return of(seen, List.of(), new Framing(true, false, ""), inView);
    }

    /**
     * The state's own layers are drawn too, as far as the choices allow.
     *
     * @param answer the solver's figures, or none; they replace all that could be mistaken for a part of them
     */
    public Picture of(BoardState seen, List<Figure> answer, Framing framing) {
        return of(seen, answer, framing, List.of());
    }

    private Picture of(BoardState seen, List<Figure> answer, Framing framing, List<Spot> inView) {
        BoardState state = !answer.isEmpty() ? seen.bare() : marks ? seen : seen.withoutNotes();
        int first = answer.isEmpty() ? firstNumber : UNNUMBERED;
        List<Figure> scene = BoardScene.compose(
                state,
                Stream.concat(
                                Stream.of(Layer.values()).filter(this::isChosen),
                                state.layers().stream().filter(overlay -> isTakenOver(overlay, framing)))
                        .toList());
        GameFigures.moveNumbers(state, first, scene::add);
        scene.addAll(answer);
        if (print) {
            // Just above the grid, so that they cover no mark.
            Monochrome.scores(state.scores(), scene.listIterator(1)::add);
            ScoreFigures.legend(state, scene::add);
            if (first > state.moves().size()) {
                Monochrome.lastMove(state, scene::add);
            }
        }
        Picture picture = framing.around(scene, state.position(), coordinates, inView);
        return print
                ? new Picture(picture.bottomLeft(), picture.topRight(), Monochrome.of(picture.figures()))
                : picture;
    }

    private boolean isChosen(Layer layer) {
        return switch (layer) {
            case BEST_MOVES, LAST_MOVE -> !print;
            case REVIEW -> marks && !print;
            case BOARD_TEXT, FORBIDDEN_POINTS, MARKS -> marks;
            default -> false;
        };
    }

    private boolean isTakenOver(BoardOverlay overlay, Framing framing) {
        if (!(overlay instanceof Layer layer)) {
            return marks && !print;
        }
        return switch (layer) {
            // They tell by colour alone, and cover the whole board.
            case HEAT_MAP, LIKELY_MOVES -> !print && !framing.cropped();
            case VARIATIONS, TRANSPOSITIONS, PROOFS -> true;
            default -> false;
        };
    }
}
