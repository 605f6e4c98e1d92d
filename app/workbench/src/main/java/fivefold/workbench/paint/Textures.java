package fivefold.workbench.paint;

import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.session.looks.Look;
import fivefold.session.looks.Photo;
import java.util.Arrays;
import java.util.Random;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.PaletteData;

/** Computes the pixels of stones and wood, for any size and zoom. */
final class Textures {
    private static final PaletteData RGB_PALETTE = new PaletteData(0xFF0000, 0xFF00, 0xFF);
    /** Blue first, as the screen has it. SWT copies such pixels, where it would convert any others one by one. */
    private static final PaletteData SCREEN_PALETTE = new PaletteData(0xFF00, 0xFF0000, 0xFF000000);

    private static final int GRAIN_LINES = 257;
    private static final int STONE_SAMPLES = 5;

    /** The grain moves by less than half a pixel in this many rows, so they can be the same. */
    private static final int GRAIN_ROWS = 8;

    private Textures() {}

    /** A stone lit from the top left, in the middle of a square image of {@code side} pixels. */
    static ImageData stone(Side colour, int side, double radius, boolean shadow, double opacity) {
        ImageData image = new ImageData(side, side, 24, RGB_PALETTE);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double across = (x + 0.5 - side / 2.0) / radius;
                double down = (y + 0.5 - side / 2.0) / radius;
                double distance = length(across, down);
                double cover = clamp((1 - distance) * radius + 0.5);
                double shade = shadow ? 0.42 * smooth((1.1 - length(across - 0.07, down - 0.1)) / 0.24) : 0;
                double alpha = cover + shade * (1 - cover);
                double light = alpha == 0 ? 0 : brightness(colour, across, down, distance) * cover / alpha;
                image.setPixel(x, y, pixel(255 * light, 255 * light, (colour == Side.WHITE ? 251 : 268) * light));
                image.setAlpha(x, y, (int) Math.round(255 * alpha * opacity));
            }
        }
        return image;
    }

    /** A stone without shading, as in a book: a white one has a dark rim. */
    static ImageData flatStone(Side colour, int side, double radius, double opacity) {
        ImageData image = stone(colour, side, radius, false, opacity);
        double rim = Math.max(1, radius / 14);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double inside = radius - rim - length(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
                image.setPixel(
                        x,
                        y,
                        Ink.BLACK
                                .mix(Ink.WHITE, colour == Side.WHITE ? clamp(inside + 0.5) : 0)
                                .rgb());
            }
        }
        return image;
    }

    /** The user's picture of a stone, cut round. */
    static ImageData photoStone(Photo photo, int side, double radius, double opacity) {
        ImageData image = stone(Side.BLACK, side, radius, false, opacity);
        double pixel = 1 / (2 * radius);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int mean = photo.mean(
                        0.5 + (x - side / 2.0) * pixel, 0.5 + (y - side / 2.0) * pixel, pixel, STONE_SAMPLES);
                image.setPixel(x, y, mean & 0xFFFFFF);
                image.setAlpha(x, y, image.getAlpha(x, y) * (mean >>> 24) / 255);
            }
        }
        return image;
    }

    static ImageData surface(int width, int height, Look look) {
        Photo photo = look.board();
        if (photo == null && look.style().hasGrain()) {
            return wood(width, height, look.surface());
        }
        ImageData image = new ImageData(width, height, 32, SCREEN_PALETTE);
        int[] row = new int[width];
        Arrays.fill(row, Integer.reverseBytes(look.style().surface().rgb()));
        for (int y = 0; y < height; y++) {
            for (int x = 0; photo != null && x < width; x++) {
                row[x] = Integer.reverseBytes(
                        photo.mean((double) x / width, (double) y / height, 1.0 / width, 2) & 0xFFFFFF);
            }
            image.setPixels(0, y, width, row, 0);
        }
        return image;
    }

    static ImageData dot(Ink ink, int side, double radius) {
        ImageData image = stone(Side.BLACK, side, radius, false, 1);
        for (int i = 0; i < side * side; i++) {
            image.setPixel(i % side, i / side, ink.rgb());
        }
        return image;
    }

    /** Straight-grained wood. The grain is the same at every size, so it does not crawl as the window is resized. */
    private static ImageData wood(int width, int height, Ink base) {
        double[] grain = new Random(5).doubles(GRAIN_LINES, -1, 1).toArray();
        ImageData image = new ImageData(width, height, 32, SCREEN_PALETTE);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            double down = (double) y / height;
            double sway = 0.004 * Math.sin(down * 5.1);
            double spread = 1 + 0.012 * Math.sin(down * 2.7 + 1);
            for (int x = 0; y % GRAIN_ROWS == 0 && x < width; x++) {
                double across = (double) x / width;
                double line = across * spread + sway + 1;
                double tone =
                        2.6 * sample(grain, line * 230) + 2.6 * sample(grain, line * 31) + 5 * (1 - across - down);
                row[x] = Integer.reverseBytes(
                        pixel(base.red() + tone * 0.8, base.green() + tone, base.blue() + tone * 1.3));
            }
            image.setPixels(0, y, width, row, 0);
        }
        return image;
    }

    private static double brightness(Side colour, double across, double down, double distance) {
        double fromLight = length(across + 0.34, down + 0.4);
        return colour == Side.BLACK
                ? 0.07 + 0.1 * smooth(1 - fromLight / 1.3) + 0.24 * Math.exp(-fromLight * fromLight * 5.5)
                : 1 - 0.2 * smooth((fromLight - 0.25) / 1.35) - 0.2 * smooth((distance - 0.88) / 0.16);
    }

    private static double sample(double[] noise, double at) {
        int cell = (int) at;
        double from = noise[cell % GRAIN_LINES];
        return from + (noise[(cell + 1) % GRAIN_LINES] - from) * (at - cell);
    }

    private static double smooth(double value) {
        double share = clamp(value);
        return share * share * (3 - 2 * share);
    }

    /** Many times faster than Math.hypot, whose care for overflow no pixel needs. */
    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    private static double clamp(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    private static int pixel(double red, double green, double blue) {
        return (Math.min(255, (int) red) << 16) | (Math.min(255, (int) green) << 8) | Math.min(255, (int) blue);
    }
}
