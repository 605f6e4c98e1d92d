package fivefold.workbench.exchange;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.scene.BoardScene;
import fivefold.scene.BoardState;
import fivefold.scene.Layer;
import fivefold.scene.Scores;
import fivefold.session.board.Viewport;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** A small board that shows how a game ends. */
final class GamePreview {
    private final Canvas canvas;
    private final ScenePainter painter;
    private @Nullable Chapter game;

    GamePreview(Composite parent, String spoken) {
        canvas = Widgets.name(new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS), "game-preview", spoken);
        painter = new ScenePainter(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
    }

    Control control() {
        return canvas;
    }

    void show(@Nullable Chapter other) {
        game = other;
        canvas.redraw();
    }

    private void paint(GC gc) {
        if (game != null) {
            List<Move> moves = game.mainLine();
            Position end = game.start().play(moves);
            BoardState state = new BoardState(end, moves, Node.EMPTY_ROOT, Scores.none(end.toMove()));
            painter.paint(
                    gc,
                    Viewport.fit(end.size(), canvas.getSize().x, canvas.getSize().y),
                    BoardScene.compose(state, List.of(Layer.LAST_MOVE)));
        }
    }
}
