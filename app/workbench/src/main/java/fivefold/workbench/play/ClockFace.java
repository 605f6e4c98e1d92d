package fivefold.workbench.play;

import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Ids;
import fivefold.game.words.Words;
import fivefold.scene.GameFigures;
import fivefold.session.play.BoardGame;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** One player's stone, name and clock. It is painted, so that a tick lays nothing out. */
final class ClockFace {
    private static final int PADDING = 10;
    private static final Ink DUE = Ink.of(0x1467B8);

    private final Canvas canvas;
    private final Font large;
    private final Sprites sprites;
    private Reading shown = new Reading(Side.BLACK, "", "", false, false);

    private record Reading(Side side, String name, String time, boolean due, boolean low) {}

    ClockFace(Composite parent, Seat seat) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
        canvas.setData(Widgets.ID, "clock-" + Ids.of(seat));
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = Words.of(shown.side) + " " + shown.name + " " + shown.time));
        large = FontDescriptor.createFrom(Widgets.bold()).increaseHeight(8).createFont(parent.getDisplay());
        sprites = new Sprites(canvas);
        canvas.addListener(SWT.Dispose, event -> large.dispose());
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(0, Widgets.widthOf(canvas, 6))
                .applyTo(canvas);
    }

    void show(BoardGame boardGame, Seat seat) {
        Game game = boardGame.game();
        Reading now = new Reading(
                game.colourOf(seat),
                PlayWords.nameOf(game, seat),
                PlayWords.clock(game, seat),
                boardGame.isUnderWay() && game.due() == seat,
                game.terms().clock().isLow(game.clockOf(seat)));
        if (!now.equals(shown)) {
            shown = now;
            canvas.redraw();
        }
    }

    private void paint(GC gc) {
        Rectangle area = canvas.getClientArea();
        gc.setAntialias(SWT.ON);
        gc.setBackground(
                shown.due ? ScenePainter.colour(shown.low ? GameFigures.ALERT : DUE) : Widgets.blend(canvas, 0.1));
        gc.fillRoundRectangle(0, 0, area.width, area.height, PADDING, PADDING);
        Image stone = sprites.stone(shown.side, area.height * 0.28, true, 1);
        gc.drawImage(stone, (area.height - stone.getBounds().width) / 2, (area.height - stone.getBounds().height) / 2);
        gc.setForeground(shown.due ? ScenePainter.colour(Ink.WHITE) : Widgets.blend(canvas, 1));
        gc.setFont(large);
        var time = gc.stringExtent(shown.time);
        gc.drawString(shown.time, area.width - PADDING - time.x, (area.height - time.y) / 2, true);
        gc.setFont(Widgets.bold());
        gc.setClipping(0, 0, area.width - 2 * PADDING - time.x, area.height);
        gc.drawString(
                shown.name, area.height, (area.height - gc.getFontMetrics().getHeight()) / 2, true);
    }
}
