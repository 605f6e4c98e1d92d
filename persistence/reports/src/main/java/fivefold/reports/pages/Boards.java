package fivefold.reports.pages;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.reports.picture.Markup;
import fivefold.reports.picture.Svg;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Diagram;
import fivefold.scene.Layer;
import fivefold.scene.Picture;
import fivefold.scene.Scores;
import fivefold.study.library.TreeWalk;
import java.util.List;

/** The boards of a report. All is drawn here; the page's script only chooses which parts are seen. */
final class Boards {
    private static final List<Layer> OVERLAYS =
            List.of(Layer.BOARD_TEXT, Layer.FORBIDDEN_POINTS, Layer.LAST_MOVE, Layer.REVIEW, Layer.MARKS);

    private Boards() {}

    /** The start, then a stone for each node, then an overlay for each. Those of the game's end are on. */
    static void stepping(Markup out, List<ShownNode> stops) {
        Picture start = new Diagram(Diagram.UNNUMBERED, true, false, false)
                .of(new BoardState(stops.get(0).position(), List.of(), Node.EMPTY_ROOT, Scores.none(Side.BLACK)));
        Svg board = Svg.board(out, start, "class", "board", "role", "img", "aria-label", Report.TEXT.get("board"));
        int end = stops.stream()
                .filter(stop -> stop.variation() == 0)
                .mapToInt(ShownNode::number)
                .max()
                .orElse(0);
        for (ShownNode stop : stops) {
            out.open("g", "class", stop.variation() == 0 ? "stone on" : "stone");
            board.draw(stoneOf(stop));
            out.close();
        }
        for (ShownNode stop : stops) {
            TreeWalk.stopIfInterrupted();
            out.open("g", "class", stop.number() == end ? "over on" : "over");
            board.draw(overlayOf(stop));
            out.close();
        }
        out.close();
    }

    /** For printing: the position after a fault, with the better move as A. */
    static void turningPoint(Markup out, ShownNode stop, List<Move> moves) {
        Point better = requireNonNull(stop.judgement()).best().first();
        Marks marks = better == null ? Marks.NONE : Marks.NONE.withLabel(better, "A");
        if (stop.node().move() instanceof Point played) {
            marks = marks.toggle(played, Marks.Symbol.TRIANGLE);
        }
        Svg.board(out, new Diagram(1, true, true, true).of(marked(stop.position(), moves, marks)));
        out.close();
    }

    /** A position with these marks, and no other notes. */
    static BoardState marked(Position position, List<Move> moves, Marks marks) {
        Node bare = Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(marks));
        return new BoardState(position, moves, bare, Scores.none(position.toMove()));
    }

    private static List<Figure> stoneOf(ShownNode stop) {
        if (stop.parent() == null || !(stop.node().move() instanceof Point point)) {
            return List.of();
        }
        Side side = stop.position().toMove().opponent();
        return List.of(
                new Figure.Stone(point, side, 1),
                Figure.Caption.onPoint(point, Integer.toString(stop.ply()), Ink.on(side)));
    }

    private static List<Figure> overlayOf(ShownNode stop) {
        List<Move> last =
                stop.parent() == null ? List.of() : List.of(stop.node().move());
        BoardState state = new BoardState(stop.position(), last, stop.node(), Scores.none(Side.BLACK));
        // A marked stone is drawn again, to cover its number.
        return BoardScene.compose(state, OVERLAYS).stream()
                .filter(figure -> figure instanceof Figure.Stone stone
                        ? state.isMarked(stone.point())
                        : !(figure instanceof Figure.Wood))
                .toList();
    }
}
