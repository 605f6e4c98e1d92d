package fivefold.session.looks;

import fivefold.game.overlay.Ink;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;

/** A picture of the user's, small enough to be sampled whenever the board changes its size. */
public final class Photo {
    private static final Messages TEXT = Messages.of(Photo.class);
    private static final int LARGEST_SIDE = 8192;
    private static final int LARGEST_MEGABYTES = 50;
    private static final int AVERAGE_STEPS = 32;

    private final int width;
    private final int height;
    private final int[] argb;

    Photo(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** Reads the middle square of a PNG, JPEG, GIF or BMP file, at about {@code side} pixels or fewer. */
    static Photo read(Path file, int side) throws RecordException {
        String name = String.valueOf(file.getFileName());
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new RecordException(name, TEXT.get("photo.missing"));
        }
        try (ImageInputStream in = new javax.imageio.stream.FileImageInputStream(file.toFile())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new RecordException(name, TEXT.get("photo.unknown"));
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LARGEST_SIDE
                        || in.length() >> 20 >= LARGEST_MEGABYTES) {
                    throw new RecordException(name, TEXT.get("photo.large", LARGEST_SIDE, LARGEST_MEGABYTES));
                }
                return decode(reader, side);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damaged) {
            throw new RecordException(name, TEXT.get("photo.damaged"));
        }
    }

    private static Photo decode(ImageReader reader, int side) throws IOException {
        int square = Math.min(reader.getWidth(0), reader.getHeight(0));
        int step = Math.max(1, square / side);
        javax.imageio.ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceRegion(new java.awt.Rectangle(
                (reader.getWidth(0) - square) / 2, (reader.getHeight(0) - square) / 2, square, square));
        part.setSourceSubsampling(step, step, 0, 0);
        BufferedImage image = reader.read(0, part);
        int width = image.getWidth();
        return new Photo(width, image.getHeight(), image.getRGB(0, 0, width, image.getHeight(), null, 0, width));
    }

    /** The pixel at a place from 0 to 1, as {@code 0xAARRGGBB}. */
    int at(double across, double down) {
        int x = Math.max(0, Math.min(width - 1, (int) (across * width)));
        int y = Math.max(0, Math.min(height - 1, (int) (down * height)));
        return argb[y * width + x];
    }

    /** The mean of {@code steps} by {@code steps} pixels of a square, in which a clear pixel adds no colour. */
    public int mean(double left, double top, double side, int steps) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int index = 0; index < steps * steps; index++) {
            int row = index / steps;
            int pixel = at(left + side * (index % steps + 0.5) / steps, top + side * (row + 0.5) / steps);
            long weight = Integer.toUnsignedLong(pixel) >>> 24;
            alpha += weight;
            red += weight * ((pixel >> 16) & 0xFF);
            green += weight * ((pixel >> 8) & 0xFF);
            blue += weight * (pixel & 0xFF);
        }
        return alpha == 0
                ? 0
                : (int) (((alpha / steps / steps) << 24)
                        | ((red / alpha) << 16)
                        | ((green / alpha) << 8)
                        | (blue / alpha));
    }

    Ink average() {
        return Ink.of(mean(0, 0, 1, AVERAGE_STEPS) & 0xFFFFFF);
    }

    /** As a board: opaque, and veiled with white if the grid would not show on it. */
    Photo asSurface(double leastBrightness) {
        Photo opaque = mapped(pixel -> Ink.WHITE.mix(Ink.of(pixel & 0xFFFFFF), (pixel >>> 24) / 255.0));
        double brightness = opaque.average().brightness();
        double veil = (leastBrightness - brightness) / (1 - brightness);
        return brightness >= leastBrightness
                ? opaque
                : opaque.mapped(pixel -> Ink.of(pixel & 0xFFFFFF).mix(Ink.WHITE, veil));
    }

    private Photo mapped(IntFunction<Ink> colours) {
        return new Photo(
                width,
                height,
                Arrays.stream(argb)
                        .map(pixel -> 0xFF000000 | colours.apply(pixel).rgb())
                        .toArray());
    }
}
