package fivefold.formats.image;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import javax.imageio.ImageIO;

/** Draws boards as other programs do. */
record Drawing(Position position, Style style, int pitch) {
    enum Style {
        WOOD(0xDCB35C, 0x000000, 0x101010, 0xF8F8F8, 0.47),
        PRINT(0xFFFFFF, 0x000000, 0x000000, 0xFFFFFF, 0.46),
        SMALL_STONES(0xF0F0F0, 0x909090, 0x202020, 0xFFFFFF, 0.32),
        DARK(0x2B2B2B, 0x8A8A8A, 0x000000, 0xE8E8E8, 0.45),
        SQUARES(0xC8A064, 0x403020, 0x101010, 0xF8F8F8, 0.4),
        COLOURED(0xFFFFFF, 0x606060, 0x1030C0, 0xF04030, 0.42),
        CROSSES(0xFFFFFF, 0x9090C0, 0x1030C0, 0xE02020, 0.3);

        final int board;
        final int lines;
        final int black;
        final int white;
        final double radius;

        Style(int board, int lines, int black, int white, double radius) {
            this.board = board;
            this.lines = lines;
            this.black = black;
            this.white = white;
            this.radius = radius;
        }
    }

    int side() {
        return (position.size() + 2) * pitch;
    }

    double x(int column) {
        return (column + 1.5) * pitch + 0.5;
    }

    double y(int row) {
        return x(position.size() - 1 - row);
    }

    BufferedImage image() {
        BufferedImage image = blank(side(), side(), new Color(style.board));
        Graphics2D pen = pen(image);
        grid(pen);
        int number = 0;
        for (Side side : Side.values()) {
            for (Point stone : position.stones(side)) {
                stone(pen, stone, side, ++number);
            }
        }
        return image;
    }

    Ellipse2D circle(Point point, double radius) {
        double reach = radius * pitch;
        return new Ellipse2D.Double(x(point.column()) - reach, y(point.row()) - reach, 2 * reach, 2 * reach);
    }

    private void grid(Graphics2D pen) {
        boolean squares = style == Style.SQUARES || style == Style.CROSSES;
        int lines = position.size() + (squares ? 1 : 0);
        double first = x(0) - (squares ? pitch / 2.0 : 0);
        double last = first + (lines - 1) * pitch;
        pen.setColor(new Color(style.lines));
        for (int line = 0; line < lines; line++) {
            boolean frame = style == Style.PRINT && line % (lines - 1) == 0;
            pen.setStroke(new BasicStroke(Math.max(1, pitch / 30f) * (frame ? 2.5f : 1)));
            pen.draw(new Line2D.Double(first, first + line * pitch, last, first + line * pitch));
            pen.draw(new Line2D.Double(first + line * pitch, first, first + line * pitch, last));
        }
        for (int line = 0; line < position.size(); line++) {
            write(pen, Character.toString('A' + line), x(line), y(-1));
            write(pen, Integer.toString(line + 1), x(-1), y(line));
        }
        pen.setStroke(new BasicStroke(Math.max(1, pitch / 30f)));
    }

    private void stone(Graphics2D pen, Point point, Side side, int number) {
        Ellipse2D disc = circle(point, style.radius);
        pen.setColor(new Color(side == Side.BLACK ? style.black : style.white));
        if (style == Style.CROSSES) {
            pen.setStroke(new BasicStroke(pitch / 10f));
            if (side == Side.BLACK) {
                pen.draw(new Line2D.Double(disc.getMinX(), disc.getMinY(), disc.getMaxX(), disc.getMaxY()));
                pen.draw(new Line2D.Double(disc.getMinX(), disc.getMaxY(), disc.getMaxX(), disc.getMinY()));
            } else {
                pen.draw(disc);
            }
            return;
        }
        pen.fill(disc);
        pen.setColor(new Color(style.lines));
        pen.draw(disc);
        if (style == Style.PRINT || style == Style.DARK) {
            pen.setColor(new Color(side == Side.BLACK ? style.white : style.black));
            write(pen, Integer.toString(number), disc.getCenterX(), disc.getCenterY());
        }
    }

    void write(Graphics2D pen, String text, double x, double y) {
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont(pitch * (text.length() > 2 ? 0.4f : 0.5f)));
        pen.drawString(text, (float) x - pen.getFontMetrics().stringWidth(text) / 2f, (float) y + 0.18f * pitch);
    }

    static BufferedImage blank(int width, int height, Color colour) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = pen(image);
        pen.setColor(colour);
        pen.fillRect(0, 0, width, height);
        return image;
    }

    static Graphics2D pen(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return pen;
    }

    /** Turned on a larger page, unevenly lit and grainy. */
    static BufferedImage scanned(BufferedImage diagram, double degrees) {
        int side = diagram.getWidth() * 5 / 4;
        BufferedImage page = blank(side, side, Color.WHITE);
        Graphics2D pen = pen(page);
        pen.rotate(Math.toRadians(degrees), side / 2.0, side / 2.0);
        pen.drawImage(diagram, side / 10, side / 10, null);
        Random grain = new Random(1);
        for (int index = 0; index < side * side; index++) {
            int x = index % side;
            double light = 0.9 - 0.2 * x / side;
            int grey = (int) (light * (page.getRGB(x, index / side) & 0xFF)) + grain.nextInt(16);
            page.setRGB(x, index / side, new Color(grey, grey, grey * 9 / 10).getRGB());
        }
        return page;
    }

    static byte[] encoded(BufferedImage image, String format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
