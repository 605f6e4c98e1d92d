package fivefold.scene;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Node;
import java.util.Arrays;
import java.util.List;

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
        BoardState state = marks ? seen : new BoardState(seen.position(), seen.moves(), Node.EMPTY_ROOT, seen.scores());
        List<Figure> scene = BoardScene.compose(state, layers());
        GameFigures.moveNumbers(state, firstNumber, scene::add);
        if (print) {
            // Just above the grid, so that they cover no mark.
            Monochrome.scores(state.scores(), scene.listIterator(1)::add);
            ScoreFigures.legend(state, scene::add);
            scene = Monochrome.of(scene);
            if (firstNumber > state.moves().size()) {
                Monochrome.lastMove(state, scene::add);
            }
        }
        int size = state.position().size();
        return new Picture(new Spot(-BoardScene.MARGIN, -BoardScene.MARGIN), BoardScene.topRight(size), scene);
    }

    private List<Layer> layers() {
        return Arrays.stream(Layer.values())
                .filter(layer -> switch (layer) {
                    case COORDINATES -> coordinates;
                    case BEST_MOVES, LAST_MOVE -> !print;
                    case REVIEW -> marks && !print;
                    case BOARD_TEXT, FORBIDDEN_POINTS, MARKS -> marks;
                    default -> false;
                })
                .toList();
    }
}
