package fivefold.session.board;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.overlay.BoardOverlay;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.study.Candidate;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.GameFigures;
import fivefold.scene.Layer;
import fivefold.scene.MarkFigures;
import fivefold.scene.ProofMarks;
import fivefold.scene.ScoreLabel;
import fivefold.scene.Scores;
import fivefold.session.records.Document;
import fivefold.session.records.PictureComparison;
import fivefold.session.records.QuotedLine;
import fivefold.session.solver.SolverAnswer;
import fivefold.study.edit.Snapshot;
import fivefold.study.library.TreeWalk;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The board's scene, with what only a live board has: the ghost stone, a previewed line, the cursor, scratch mode. */
public final class BoardPicture {
    public static final Ink SCRATCH = Ink.of(0x0A7C86);
    public static final Ink DOUBT = Ink.of(0xE0189A);
    private static final Ink CURSOR = Ink.of(0x1467B8);

    private final Document document;
    private final BoardState state;
    private final List<? extends BoardOverlay> overlays;
    private final BoardActions actions;

    public BoardPicture(Document document, BoardState state, BoardActions actions) {
        this.document = document;
        this.state = state;
        this.overlays = state.layers();
        this.actions = actions;
    }

    /** All that a record's board shows, before the pointer adds to it. */
    public static BoardState stateOf(
            Document document, Scores scores, ProofMarks proofs, List<BoardOverlay> overlays, Ink wood) {
        Snapshot now = document.now();
        BoardState state = new BoardState(
                document.position(),
                now.moves(),
                now.node(),
                scores,
                document.continuations().all(),
                document.mode().hidesStudy()
                        ? overlays.stream()
                                .filter(overlay -> overlay != Layer.EVALUATION_BAR)
                                .toList()
                        : overlays,
                wood,
                proofs);
        // Scores would be in the way of marking and setting up, and wrong for a move that is being changed.
        return document.tools().inHand().showsScores() ? state : state.unanalysed();
    }

    public List<Figure> plain() {
        List<Figure> scene = BoardScene.compose(state, overlays);
        document.mode().draw(scene::add);
        PictureComparison picture = document.tools().picture();
        if (picture != null) {
            picture.doubts().keySet().forEach(point -> scene.add(new Figure.Ring(Spot.of(point), 0.53, 0.1, DOUBT)));
        }
        frame(scene::add);
        if (document.mode().triesMoves() && !overlays.contains(Layer.MOVE_NUMBERS)) {
            numberTriedMoves(scene::add);
        }
        return scene;
    }

    public List<Figure> pointingAt(Point point, boolean preview, boolean byKeyboard) {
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

    private void frame(Consumer<Figure> scene) {
        if (document.mode().triesMoves()) {
            double low = -1.04;
            double high = state.position().size() - 1 - low;
            List<Spot> corners = List.of(
                    new Spot(low, low),
                    new Spot(high, low),
                    new Spot(high, high),
                    new Spot(low, high),
                    new Spot(low, low));
            scene.accept(new Figure.Stroke(corners, 0.14, SCRATCH));
        }
    }

    private void numberTriedMoves(Consumer<Figure> scene) {
        Snapshot tried = document.source();
        Node study = document.kept().study().chapter(tried.cursor().chapter()).root();
        int known =
                TreeWalk.retrace(tried.chapter().root(), tried.path(), study).depth();
        int first = Math.max(0, state.moves().size() - (tried.path().depth() - known));
        for (int i = first; i < state.moves().size(); i++) {
            if (state.moves().get(i) instanceof Point point) {
                scene.accept(new Figure.Disc(Spot.of(point), 0.28, SCRATCH));
                scene.accept(new Figure.Caption(
                        Spot.of(point), Integer.toString(i - first + 1), 0.36, 0.46, true, Ink.WHITE));
            }
        }
    }

    /** The solver's answer, with a ring under the pointer, since a ghost stone would hide a part of it. */
    public List<Figure> answering(SolverAnswer answer, @Nullable Point pointer) {
        return cleared(state, scene -> {
            answer.draw(scene);
            if (pointer != null && state.position().isFree(pointer)) {
                scene.accept(new Figure.Ring(Spot.of(pointer), 0.5, 0.05, CURSOR));
            }
        });
    }

    /** What a text names: a line on the position that it is played from, or else rings around its points. */
    public List<Figure> quoting(QuotedLine quote) {
        if (quote.line().isEmpty()) {
            List<Figure> scene = plain();
            quote.points().forEach(point -> scene.add(new Figure.Ring(Spot.of(point), 0.53, 0.12, CURSOR)));
            return scene;
        }
        Position start = quote.from().position();
        BoardState earlier = new BoardState(start, quote.from().moves(), Node.EMPTY_ROOT, Scores.none(start.toMove()))
                .on(state.wood());
        return cleared(earlier, scene -> GameFigures.line(start, quote.line(), scene));
    }

    private List<Figure> previewOf(Candidate line) {
        return cleared(state, scene -> GameFigures.line(state.position(), line.pv(), scene));
    }

    /** Figures on a board cleared of all that could be mistaken for a part of them. */
    private List<Figure> cleared(BoardState board, Consumer<Consumer<Figure>> figures) {
        Set<BoardOverlay> kept = Set.of(
                Layer.COORDINATES,
                Layer.FAR_COORDINATES,
                Layer.EVALUATION_BAR,
                Layer.LAST_MOVE,
                Layer.FORBIDDEN_POINTS);
        List<Figure> scene = BoardScene.compose(
                board, overlays.stream().filter(kept::contains).toList());
        figures.accept(scene::add);
        frame(scene::add);
        return scene;
    }

    private List<Figure> withGhost(Point point, @Nullable Candidate line) {
        List<Figure> scene = plain();
        Side side = actions.arrowTail() == null ? actions.stoneFor(point) : null;
        if (side != null) {
            boolean scored = line != null && (overlays.contains(Layer.HEAT_MAP) || overlays.contains(Layer.BEST_MOVES));
            if (scored) {
                scene.add(new Figure.Disc(Spot.of(point), 0.44, state.wood()));
            }
            scene.add(new Figure.Stone(point, side, 0.6));
            if (line != null && scored) {
                ScoreLabel.draw(state.scores(), line, 0.9, true, Ink.on(side), scene::add);
            }
        }
        return scene;
    }
}
