package fivefold.workbench.paint;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.session.board.Viewport;
import fivefold.session.looks.Look;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** Paints figures on one control. */
public final class ScenePainter {
    /** A grid line fills a pixel, so the middle of a point is half a pixel in from its coordinates. */
    private static final float PIXEL_MIDDLE = 0.5f;

    private final Control canvas;
    private final Sprites sprites;
    private Viewport view = new Viewport(0, 0, 0, 0);
    private int zoom;

    public ScenePainter(Control canvas) {
        this.canvas = canvas;
        this.sprites = new Sprites(canvas);
    }

    public static Color colour(Ink ink) {
        return new Color(ink.red(), ink.green(), ink.blue());
    }

    public void use(Look look) {
        sprites.use(look);
    }

    public void paint(GC gc, Viewport viewport, List<Figure> scene) {
        if (viewport.cell() != view.cell() || viewport.size() != view.size()) {
            sprites.clear();
        }
        // GTK has one zoom for all monitors, and asking for it waits for the X server several times.
        if (!viewport.equals(view) || !SWT.getPlatform().equals("gtk")) {
            zoom = canvas.getMonitor().getZoom();
        }
        view = viewport;
        paint(gc, scene);
    }

    private void paint(GC gc, List<Figure> figures) {
        gc.setAntialias(SWT.ON);
        gc.setLineCap(SWT.CAP_ROUND);
        gc.setLineJoin(SWT.JOIN_ROUND);
        figures.forEach(figure -> paint(gc, figure));
    }

    /** A painted image has one pixel to the point, so on a denser screen it would blur the grid. */
    private void wood(GC gc, Figure.Wood wood) {
        if (zoom != 100) {
            woodAndMarkings(gc, wood);
            return;
        }
        Rectangle area = pixels(wood.bottomLeft(), wood.topRight());
        Image picture = sprites.picture(wood, area.width, area.height, blank -> {
            Viewport onCanvas = view;
            view = new Viewport(view.size(), view.cell(), view.originX() - area.x, view.originY() - area.y);
            woodAndMarkings(blank, wood);
            view = onCanvas;
        });
        gc.setAlpha(255);
        sprites.stamp(gc, picture, area.x, area.y);
    }

    private void woodAndMarkings(GC gc, Figure.Wood wood) {
        Rectangle area = pixels(wood.bottomLeft(), wood.topRight());
        gc.setAlpha(255);
        sprites.stamp(gc, sprites.wood(area.width, area.height), area.x, area.y);
        paint(gc, wood.markings().stream().map(this::lettered).toList());
    }

    private Figure lettered(Figure marking) {
        return sprites.look().capitals() && marking instanceof Figure.Caption label
                ? new Figure.Caption(
                        label.centre(),
                        label.text().toUpperCase(Locale.ROOT),
                        label.height(),
                        label.maxWidth(),
                        label.bold(),
                        label.ink())
                : marking;
    }

    private void paint(GC gc, Figure figure) {
        if (figure instanceof Figure.Wood wood) {
            wood(gc, wood);
        } else if (figure instanceof Figure.Stone stone) {
            stone(gc, stone);
        } else if (figure instanceof Figure.Box box) {
            use(gc, box.ink());
            gc.fillRectangle(pixels(box.bottomLeft(), box.topRight()));
        } else if (figure instanceof Figure.Disc disc) {
            fill(gc, disc.ink(), path -> circle(path, disc.centre(), disc.radius()));
        } else if (figure instanceof Figure.Ring ring) {
            fill(gc, ring.ink(), path -> {
                circle(path, ring.centre(), ring.radius() + ring.width() / 2);
                circle(path, ring.centre(), ring.radius() - ring.width() / 2);
            });
        } else if (figure instanceof Figure.Polygon polygon) {
            fill(gc, polygon.ink(), path -> trace(path, polygon.corners(), PIXEL_MIDDLE));
        } else if (figure instanceof Figure.Stroke stroke) {
            stroke(gc, stroke);
        } else if (figure instanceof Figure.Caption caption) {
            caption(gc, caption);
        }
    }

    private void stone(GC gc, Figure.Stone stone) {
        Image image =
                sprites.stone(stone.side(), Figure.Stone.RADIUS * view.cell(), stone.opacity() == 1, stone.opacity());
        Spot centre = Spot.of(stone.point());
        int half = image.getBounds().width / 2;
        gc.setAlpha(255);
        sprites.stamp(gc, image, (int) view.x(centre) - half, (int) view.y(centre) - half);
    }

    private void stroke(GC gc, Figure.Stroke stroke) {
        int width = Math.max(1, (int) Math.round(stroke.width() * view.cell()));
        use(gc, stroke.ink());
        gc.setLineWidth(width);
        // SWT itself moves lines of odd width to the middle of the pixel.
        withPath(gc, path -> trace(path, stroke.spots(), width % 2 == 0 ? PIXEL_MIDDLE : 0), gc::drawPath);
    }

    private void caption(GC gc, Figure.Caption caption) {
        gc.setFont(sprites.font(caption.height() * view.cell(), caption.bold()));
        var extent = sprites.extent(gc, caption.text());
        double height = caption.heightFor((double) extent.x / view.cell());
        if (height < caption.height()) {
            gc.setFont(sprites.font(height * view.cell(), caption.bold()));
            extent = sprites.extent(gc, caption.text());
        }
        use(gc, caption.ink());
        gc.drawString(
                caption.text(),
                (int) Math.round(view.x(caption.centre()) + PIXEL_MIDDLE - extent.x / 2.0),
                (int) Math.floor(view.y(caption.centre()) + PIXEL_MIDDLE - extent.y / 2.0),
                true);
    }

    private void circle(Path path, Spot centre, double radius) {
        float reach = (float) (radius * view.cell());
        float x = (float) view.x(centre) + PIXEL_MIDDLE;
        float y = (float) view.y(centre) + PIXEL_MIDDLE;
        path.addArc(x - reach, y - reach, 2 * reach, 2 * reach, 0, 360);
        path.close();
    }

    private void trace(Path path, List<Spot> spots, float shift) {
        path.moveTo((float) view.x(spots.get(0)) + shift, (float) view.y(spots.get(0)) + shift);
        spots.subList(1, spots.size())
                .forEach(spot -> path.lineTo((float) view.x(spot) + shift, (float) view.y(spot) + shift));
    }

    private Rectangle pixels(Spot bottomLeft, Spot topRight) {
        int left = (int) Math.round(view.x(bottomLeft));
        int top = (int) Math.round(view.y(topRight));
        int right = (int) Math.round(view.x(topRight));
        int bottom = (int) Math.round(view.y(bottomLeft));
        return new Rectangle(left, top, right - left + 1, bottom - top + 1);
    }

    private static void fill(GC gc, Ink ink, Consumer<Path> outline) {
        use(gc, ink);
        withPath(gc, outline, gc::fillPath);
    }

    private static void withPath(GC gc, Consumer<Path> outline, Consumer<Path> painting) {
        Path path = new Path(gc.getDevice());
        try {
            outline.accept(path);
            painting.accept(path);
        } finally {
            path.dispose();
        }
    }

    private static void use(GC gc, Ink ink) {
        Color colour = colour(ink);
        gc.setForeground(colour);
        gc.setBackground(colour);
        gc.setAlpha((int) (255 * ink.opacity()));
    }
}
