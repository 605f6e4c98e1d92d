package fivefold.workbench.board;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.edit.Snapshot;
import fivefold.game.scene.BoardOverlay;
import fivefold.game.scene.BoardScene;
import fivefold.game.scene.BoardState;
import fivefold.game.scene.Figure;
import fivefold.game.scene.GameFigures;
import fivefold.game.scene.Ink;
import fivefold.game.scene.Layer;
import fivefold.game.scene.MarkFigures;
import fivefold.game.scene.Scores;
import fivefold.game.scene.Spot;
import fivefold.game.study.Candidate;
import fivefold.game.study.Marks;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Tool;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The board's scene, with what only a live board has: the ghost stone, a previewed line and the keyboard cursor. */
final class BoardPicture {
    private static final Ink CURSOR = Ink.of(0x1467B8);

    private final BoardState state;
    private final List<BoardOverlay> overlays;
    private final BoardActions actions;

    BoardPicture(Document document, Scores scores, List<BoardOverlay> overlays, BoardActions actions) {
        Snapshot now = document.now();
        // Scores would be in the way of marking and setting up, and wrong for a move that is being changed.
        Scores shown = document.tool() == Tool.PLAY ? scores : Scores.none(scores.toMove());
        this.state = new BoardState(document.position(), now.moves(), now.node(), shown);
        this.overlays = overlays;
        this.actions = actions;
    }

    List<Figure> plain() {
        return BoardScene.compose(state, overlays);
    }

    List<Figure> pointingAt(Point point, boolean preview, boolean byKeyboard) {
        Candidate line = state.scores().at(point);
        List<Figure> scene = preview && line != null ? previewOf(line) : withGhost(point, line);
        Point tail = actions.arrowTail();
        if (tail != null) {
            MarkFigures.arrow(new Marks.Arrow(tail, point), scene::add);
        }
        if (byKeyboard) {
            scene.add(new Figure.Ring(Spot.of(point), 0.52, 0.09, CURSOR));
        }
        return scene;
    }

    /** The line on a board cleared of all that could be mistaken for a part of it. */
    private List<Figure> previewOf(Candidate line) {
        Set<BoardOverlay> kept = Set.of(Layer.COORDINATES, Layer.EVALUATION_BAR, Layer.LAST_MOVE);
        List<Figure> scene = BoardScene.compose(
                state, overlays.stream().filter(kept::contains).toList());
        GameFigures.line(state.position(), line.pv(), scene::add);
        return scene;
    }

    private List<Figure> withGhost(Point point, @Nullable Candidate line) {
        List<Figure> scene = plain();
        Side side = actions.stoneFor(point);
        if (side != null) {
            boolean scored = line != null && (overlays.contains(Layer.HEAT_MAP) || overlays.contains(Layer.BEST_MOVES));
            if (scored) {
                scene.add(new Figure.Disc(Spot.of(point), 0.44, BoardScene.WOOD));
            }
            scene.add(new Figure.Stone(point, side, 0.6));
            if (line != null && scored) {
                scene.add(Figure.Caption.onPoint(point, state.scores().figure(line), Ink.on(side)));
            }
        }
        return scene;
    }
}
