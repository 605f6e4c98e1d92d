package fivefold.reports.picture;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.scene.BoardScene;
import fivefold.scene.Picture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.font.GlyphVector;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints figures into a PNG, with Java's own graphics. */
final class Png {
    /** The width of the grid's lines, in cells. */
    private static final double HAIRLINE = 0.025;

    static {
        // Otherwise Java connects to whatever display is named, and fails if that is gone.
        System.setProperty("java.awt.headless", "true");
    }

    private final Graphics2D pen;
    private final Picture frame;
    private final double scale;
    private final int hairline;

    private Png(Graphics2D pen, Picture frame, double scale) {
        this.pen = pen;
        this.frame = frame;
        this.scale = scale;
        this.hairline = (int) Math.max(1, Math.round(HAIRLINE * scale));
    }

    static byte[] file(Picture picture, int width) {
        double scale = width / picture.width();
        BufferedImage image =
                new BufferedImage(width, (int) Math.round(picture.height() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        picture.figures().forEach(new Png(pen, picture, scale)::paint);
        pen.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    private void paint(Figure figure) {
        if (figure instanceof Figure.Wood wood) {
            paint(new Figure.Box(wood.bottomLeft(), wood.topRight(), BoardScene.WOOD));
            wood.markings().forEach(this::paint);
        } else if (figure instanceof Figure.Stone stone) {
            stone(stone);
        } else if (figure instanceof Figure.Box box) {
            box(box);
        } else if (figure instanceof Figure.Disc disc) {
            pen.setPaint(colour(disc.ink()));
            pen.fill(circle(disc.centre(), disc.radius()));
        } else if (figure instanceof Figure.Ring ring) {
            use(ring.ink(), ring.width());
            pen.draw(circle(ring.centre(), ring.radius()));
        } else if (figure instanceof Figure.Stroke stroke) {
            use(stroke.ink(), stroke.width());
            pen.draw(path(stroke.spots()));
        } else if (figure instanceof Figure.Polygon polygon) {
            pen.setPaint(colour(polygon.ink()));
            pen.fill(path(polygon.corners()));
        } else if (figure instanceof Figure.Caption caption) {
            caption(caption);
        }
    }

    private void stone(Figure.Stone stone) {
        if (stone.opacity() == 1) {
            paint(Shading.shadowOf(stone));
        }
        Shading shading = Shading.of(stone.side());
        double offset = Shading.HIGHLIGHT * Figure.Stone.RADIUS;
        Spot highlight = Spot.of(stone.point()).plus(-offset, offset);
        pen.setPaint(new RadialGradientPaint(
                new Point2D.Double(x(highlight), y(highlight)),
                (float) (Shading.REACH * Figure.Stone.RADIUS * scale),
                new float[] {0, Shading.BODY, 1},
                Stream.of(shading.lit(), shading.body(), shading.dark())
                        .map(ink -> colour(ink.withOpacity(stone.opacity())))
                        .toArray(Color[]::new)));
        pen.fill(circle(Spot.of(stone.point()), Figure.Stone.RADIUS));
    }

    /** On whole pixels, which keeps the grid sharp. */
    private void box(Figure.Box box) {
        double half = hairline / 2.0;
        int left = (int) Math.round(x(box.bottomLeft()) - half);
        int top = (int) Math.round(y(box.topRight()) - half);
        int right = (int) Math.round(x(box.topRight()) - half) + hairline;
        int bottom = (int) Math.round(y(box.bottomLeft()) - half) + hairline;
        pen.setPaint(colour(box.ink()));
        pen.fillRect(left, top, right - left, bottom - top);
    }

    private void caption(Figure.Caption caption) {
        double width = glyphs(caption.text(), caption, caption.height())
                .getLogicalBounds()
                .getWidth();
        double height = caption.heightFor(width / scale);
        GlyphVector text = glyphs(caption.text(), caption, height);
        Rectangle2D digit = glyphs("0", caption, height).getVisualBounds();
        pen.setPaint(colour(caption.ink()));
        pen.fill(text.getOutline(
                (float) (x(caption.centre()) - text.getLogicalBounds().getCenterX()),
                (float) (y(caption.centre()) - digit.getCenterY())));
    }

    private GlyphVector glyphs(String text, Figure.Caption caption, double height) {
        Font font = new Font(Font.SANS_SERIF, caption.bold() ? Font.BOLD : Font.PLAIN, 1);
        return font.deriveFont((float) (height * scale)).createGlyphVector(pen.getFontRenderContext(), text);
    }

    private void use(Ink ink, double width) {
        pen.setPaint(colour(ink));
        pen.setStroke(new BasicStroke((float) (width * scale), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    private Ellipse2D circle(Spot centre, double radius) {
        double reach = radius * scale;
        return new Ellipse2D.Double(x(centre) - reach, y(centre) - reach, 2 * reach, 2 * reach);
    }

    private Path2D path(List<Spot> spots) {
        Path2D path = new Path2D.Double();
        path.moveTo(x(spots.get(0)), y(spots.get(0)));
        spots.forEach(spot -> path.lineTo(x(spot), y(spot)));
        return path;
    }

    private double x(Spot spot) {
        return (spot.x() - frame.bottomLeft().x()) * scale;
    }

    private double y(Spot spot) {
        return (frame.topRight().y() - spot.y()) * scale;
    }

    private static Color colour(Ink ink) {
        return new Color(ink.red(), ink.green(), ink.blue(), (int) Math.round(255 * ink.opacity()));
    }
}
