package fivefold.workbench.picture;

import static java.util.Objects.requireNonNull;

import fivefold.formats.image.BoardImage;
import fivefold.formats.image.Pixel;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.session.board.BoardPicture;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.PictureComparison;
import fivefold.study.edit.ChapterEdit;
import fivefold.workbench.paint.ScaledImage;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** While a position from a picture is being set up: the picture's board with its doubtful points, and what was assumed. */
public final class PictureStrip {
    private static final Messages TEXT = Messages.of(PictureStrip.class);

    /** In pitches. It takes in the coordinates. */
    private static final double MARGIN = 1.2;

    private final Document document;
    private final Editor editor;
    private final Runnable focusBoard;
    private final Composite strip;
    private final Rectangle part;
    private final ScaledImage picture;
    private final Canvas canvas;
    private final Label words;

    private PictureStrip(
            Composite parent, Document document, PictureComparison first, Editor editor, Runnable focusBoard) {
        this.document = document;
        this.editor = editor;
        this.focusBoard = focusBoard;
        strip = Forms.strip(parent);
        part = boardIn(first.image());
        picture = new ScaledImage(
                parent.getDisplay(), Rasters.partOf(first.image().raster(), part));
        canvas = new Canvas(strip, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS) {
            @Override
            public Point computeSize(int width, int height, boolean changed) {
                int across = Math.max(1, width);
                return new Point(across, Math.min(across, across * part.height / part.width));
            }
        };
        Widgets.name(canvas, "picture", TEXT.get("picture"));
        GridDataFactory.fillDefaults().grab(true, false).applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Dispose, event -> picture.dispose());
        words = Forms.wrappingLabel(strip, "picture-words", TEXT.get("words"));
        Composite buttons = Forms.wrappingRow(strip);
        if (first.showsOnlyAPart()) {
            button(buttons, "left", "←", now -> now.shifted(-1, 0));
            button(buttons, "right", "→", now -> now.shifted(1, 0));
            button(buttons, "up", "↑", now -> now.shifted(0, 1));
            button(buttons, "down", "↓", now -> now.shifted(0, -1));
        }
        button(buttons, "swap", TEXT.get("swap"), PictureComparison::withColoursSwapped);
        Widgets.listen(strip, document.changed(), this::refresh);
        refresh();
    }

    /** Adds the strip when it is first needed. */
    public static void addTo(Composite parent, Document document, Editor editor, Runnable focusBoard) {
        Widgets.once(
                parent,
                document.changed(),
                () -> document.tools().picture() != null,
                () -> new PictureStrip(
                        parent, document, requireNonNull(document.tools().picture()), editor, focusBoard));
    }

    private static Rectangle boardIn(BoardImage image) {
        var xs = image.places().values().stream().mapToDouble(Pixel::x).summaryStatistics();
        var ys = image.places().values().stream().mapToDouble(Pixel::y).summaryStatistics();
        double margin = MARGIN * image.pitch();
        return new Rectangle(
                        (int) (xs.getMin() - margin),
                        (int) (ys.getMin() - margin),
                        (int) (xs.getMax() - xs.getMin() + 2 * margin),
                        (int) (ys.getMax() - ys.getMin() + 2 * margin))
                .intersection(new Rectangle(
                        0, 0, image.raster().width(), image.raster().height()));
    }

    private void button(Composite row, String id, String text, Function<PictureComparison, Position> change) {
        Button button = new Button(row, SWT.PUSH);
        Widgets.name(button, "picture-" + id, TEXT.get(id + ".tip")).setText(text);
        button.setToolTipText(TEXT.get(id + ".tip"));
        button.addListener(SWT.Selection, event -> {
            PictureComparison now = document.tools().picture();
            if (now != null) {
                editor.apply(document, new ChapterEdit.SetUp(document.cursor(), change.apply(now)));
            }
            focusBoard.run();
        });
    }

    private void refresh() {
        PictureComparison now = document.tools().picture();
        Widgets.show(strip, now != null);
        if (now != null) {
            String assumed = String.join("\n", now.sentences());
            Widgets.setText(words, assumed.isEmpty() ? TEXT.get("plain") : assumed);
            canvas.redraw();
        }
    }

    private void paint(GC gc) {
        PictureComparison now = document.tools().picture();
        if (now == null) {
            return;
        }
        Point room = canvas.getSize();
        double scale = Math.min((double) room.x / part.width, (double) room.y / part.height);
        gc.setBackground(strip.getBackground());
        gc.fillRectangle(0, 0, room.x, room.y);
        gc.setAntialias(SWT.ON);
        picture.draw(gc, 0, 0, (int) (scale * part.width), (int) (scale * part.height));
        gc.setForeground(ScenePainter.colour(BoardPicture.DOUBT));
        gc.setLineWidth(2);
        int side = (int) Math.round(1.1 * scale * now.image().pitch());
        for (Pixel place : now.doubts().values()) {
            gc.drawOval(
                    (int) Math.round(scale * (place.x() + 0.5 - part.x) - side / 2.0),
                    (int) Math.round(scale * (place.y() + 0.5 - part.y) - side / 2.0),
                    side,
                    side);
        }
    }
}
