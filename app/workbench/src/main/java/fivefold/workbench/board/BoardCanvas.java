package fivefold.workbench.board;

import fivefold.engine.preparation.Inquiry;
import fivefold.game.Point;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import fivefold.scene.Layer;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.board.BoardActions;
import fivefold.session.board.BoardPicture;
import fivefold.session.board.Overlays;
import fivefold.session.board.ShapeSelection;
import fivefold.session.board.Viewport;
import fivefold.session.records.Document;
import fivefold.session.records.Pointing;
import fivefold.session.records.QuotedLine;
import fivefold.session.records.Step;
import fivefold.session.records.Tool;
import fivefold.session.solver.SolverAnswer;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/** The board on screen. It paints the document as it is now, and hands gestures to {@link BoardActions}. */
final class BoardCanvas {

    /** How long the pointer rests on a candidate before its line appears; crossing the board shows none. */
    private static final int PREVIEW_DELAY_MILLIS = 400;

    private final Canvas canvas;
    private final ScenePainter painter;
    private final Document document;
    private final AnalysisService analysisService;
    private final Pointing pointing;
    private final BoardSources sources;
    private final Overlays overlays;

    private final BoardActions actions;
    private final BoardAccessibility accessibility;
    private final PointEntry entry;
    private final Runnable previewWhenRested = this::previewCandidate;
    private @Nullable Point keyboardCursor;

    BoardCanvas(Composite parent, Document document, BoardSources sources, BoardActions actions) {
        this.sources = sources;
        this.document = document;
        this.analysisService = sources.analysisService();
        this.pointing = sources.pointing();

        this.overlays = sources.overlays();

        this.actions = actions;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.setData(Widgets.ID, RecordPart.BOARD);
        accessibility = new BoardAccessibility(canvas, document);
        painter = new ScenePainter(canvas);
        entry = new PointEntry(canvas);
        canvas.addListener(SWT.Paint, event -> {
            painter.use(sources.looks().present());
            painter.paint(event.gc, viewport(), scene());
        });
        canvas.addListener(SWT.MouseDown, this::mouseDown);
        canvas.addListener(SWT.MouseUp, this::mouseUp);
        canvas.addListener(SWT.MouseEnter, this::mouseMove);
        canvas.addListener(SWT.MouseMove, this::mouseMove);
        canvas.addListener(SWT.MouseExit, event -> pointAt(keyboardCursor));
        canvas.addListener(SWT.MouseVerticalWheel, event -> {
            if (event.count != 0) {
                entry.finish();
                document.go(event.count > 0 ? Step.BACK : Step.FORWARD);
            }
        });
        canvas.addListener(SWT.KeyDown, this::keyDown);
        canvas.addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        Widgets.listen(canvas, analysisService.changed(), canvas::redraw);
        Widgets.listen(canvas, pointing.changed(), canvas::redraw);
        Widgets.listen(canvas, sources.solverService().changed(), canvas::redraw);
        Widgets.listen(canvas, overlays.redrawn(), canvas::redraw);
        Widgets.listen(canvas, sources.looks().changed(), canvas::redraw);
        Widgets.listen(canvas, sources.proofs().board().changed(), canvas::redraw);
        Widgets.listen(canvas, document.continuations().found(), canvas::redraw);
    }

    Canvas control() {
        return canvas;
    }

    void beginMove(char letter) {
        MoveEntry.open(canvas, letter, text -> {
            actions.typed(text);
            canvas.redraw();
        });
    }

    @SuppressWarnings("ReferenceEquality") // each step and each edit gives a new snapshot
    void beginBoardText(Point point, String present, Consumer<String> entered) {
        Snapshot opened = document.now();
        Spot spot = Spot.of(point);
        entry.open((int) viewport().x(spot), (int) viewport().y(spot), present, text -> {
            if (document.now() == opened) {
                entered.accept(text);
            }
        });
    }

    /** Takes the focus from any field, as Esc does. */
    void takeFocus() {
        entry.abandon();
        canvas.forceFocus();
    }

    private Viewport viewport() {
        Rectangle area = canvas.getClientArea();
        return Viewport.fit(document.position().size(), area.width, area.height);
    }

    private List<Figure> scene() {
        BoardPicture picture = new BoardPicture(document, sources.stateOf(document), actions);
        Point point = pointing.pointIn(document);
        QuotedLine quote = pointing.quoteIn(document);
        if (quote != null) {
            return picture.quoting(quote);
        }
        SolverAnswer answer = sources.answerOn(document);
        if (answer != null) {
            return picture.answering(answer, point);
        }
        List<Figure> scene = point == null
                ? picture.plain()
                : picture.pointingAt(point, pointing.isPreviewing(), point.equals(keyboardCursor));
        actions.shapes().draw(point, scene::add);
        Inquiry inquiry = document.tools().inquiry();
        if (inquiry != null) {
            inquiry.points().forEach(chosen -> ShapeSelection.outline(List.of(chosen), scene::add));
        }
        if (document.tools().inHand() != Tool.SHAPE) {
            ShapeSelection.outline(pointing.highlightIn(document), scene::add);
        }
        return scene;
    }

    private void mouseMove(Event event) {
        keyboardCursor = null;
        pointAt(viewport().pointAt(event.x, event.y));
    }

    private void mouseDown(Event event) {
        entry.finish();
        canvas.forceFocus();
        Point point = viewport().pointAt(event.x, event.y);
        pointing.at(document, point);
        if (event.button == 3) {
            actions.pressSecondary(point);
        } else if (event.button == 2 && point != null) {
            actions.circle(point);
        } else if (event.button == 1 && point != null) {
            int modifiers = event.stateMask & SWT.MODIFIER_MASK;
            if (modifiers == SWT.MOD1) {
                actions.writeOn(point);
            } else if (modifiers == SWT.SHIFT) {
                actions.insist(point);
            } else {
                actions.primary(point);
            }
        }
        canvas.redraw();
    }

    private void mouseUp(Event event) {
        Point point = viewport().pointAt(event.x, event.y);
        if (event.button == 1 && point != null) {
            actions.release(point);
        } else if (event.button == 3) {
            actions.releaseSecondary(point);
        }
        canvas.redraw();
    }

    private void keyDown(Event event) {
        int modifiers = event.stateMask & SWT.MODIFIER_MASK;
        Point cursor = keyboardCursor;
        if (event.character == SWT.CR
                && cursor != null
                && cursor.isOn(document.position().size())) {
            pointing.at(document, cursor);
            if (modifiers == SWT.SHIFT) {
                actions.secondary(cursor);
            } else {
                actions.primary(cursor);
            }
            canvas.redraw();
        } else if (RecordPart.beginsMove(event)) {
            beginMove(event.character);
        } else if (modifiers == SWT.SHIFT) {
            switch (event.keyCode) {
                case SWT.ARROW_LEFT -> moveCursor(-1, 0);
                case SWT.ARROW_RIGHT -> moveCursor(1, 0);
                case SWT.ARROW_UP -> moveCursor(0, 1);
                case SWT.ARROW_DOWN -> moveCursor(0, -1);
                default -> {}
            }
        }
    }

    /** The cursor sets out from the last stone, or from the centre. */
    private void moveCursor(int right, int up) {
        int last = document.position().size() - 1;
        Point from = keyboardCursor;
        if (from == null) {
            from = document.now().node().move() instanceof Point stone ? stone : Point.of(last / 2, last / 2);
        }
        keyboardCursor = Point.of(
                Math.max(0, Math.min(last, from.column() + right)), Math.max(0, Math.min(last, from.row() + up)));
        pointAt(keyboardCursor);
        accessibility.tellOf(keyboardCursor);
        canvas.redraw();
    }

    private void pointAt(@Nullable Point point) {
        if (!Objects.equals(point, pointing.pointIn(document))) {
            pointing.at(document, point);
            canvas.getDisplay().timerExec(point == null ? -1 : PREVIEW_DELAY_MILLIS, previewWhenRested);
        }
    }

    private void previewCandidate() {
        Point point = pointing.pointIn(document);
        if (point != null
                && overlays.isOn(Layer.BEST_MOVES.id())
                && analysisService.scores(document).bestPoints().contains(point)) {
            pointing.preview(document, point);
        }
    }
}
