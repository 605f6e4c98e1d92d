package fivefold.workbench.ui;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.session.looks.Look;
import fivefold.workbench.paint.ScenePainter;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A board of a fixed size that is only looked at. */
public final class PositionCanvas {
    private static final List<Layer> LAYERS = List.of(Layer.COORDINATES, Layer.LAST_MOVE, Layer.MARKS);

    private final Canvas canvas;
    private final Look look;
    private @Nullable BoardState state;

    /** The parent has a grid layout. */
    public PositionCanvas(Composite parent, String id, String spoken, Look look, int side) {
        this.look = look;
        canvas = Widgets.name(new Canvas(parent, SWT.DOUBLE_BUFFERED), id, spoken);
        GridDataFactory.swtDefaults()
                .align(SWT.CENTER, SWT.BEGINNING)
                .hint(side, side)
                .applyTo(canvas);
        ScenePainter painter = new ScenePainter(canvas);
        painter.use(look);
        canvas.addListener(SWT.Paint, event -> {
            if (state != null) {
                painter.paint(
                        event.gc, Viewport.fit(state.position().size(), side, side), BoardScene.compose(state, LAYERS));
            }
        });
    }

    public void onClick(Runnable action) {
        canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        canvas.addListener(SWT.MouseUp, event -> Widgets.post(canvas.getDisplay(), action));
    }

    public void show(Position position, List<Move> moves, Marks marks) {
        Node marked = Node.EMPTY_ROOT.withNotes(Notes.NONE.withMarks(marks));
        state = new BoardState(position, moves, marked, Scores.none(position.toMove())).on(look.surface());
        canvas.redraw();
    }

    public void clear() {
        state = null;
        canvas.redraw();
    }
}
