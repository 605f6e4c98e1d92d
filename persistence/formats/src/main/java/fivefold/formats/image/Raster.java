package fivefold.formats.image;

import fivefold.records.RecordException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The opaque pixels of a picture, reduced if it is larger than any screen. */
public final class Raster {
    private static final int MOST_MEGAPIXELS = 50;
    private static final double KEPT_PIXELS = 9e6;

    private final int width;
    private final int height;
    private final int[] rgb;

    private Raster(int width, int height) {
        this.width = width;
        this.height = height;
        rgb = new int[width * height];
    }

    /** A picture whose pixel at each x and y is given as {@code 0xAARRGGBB}. Where it is clear, it lies on white. */
    public static Raster of(int width, int height, IntBinaryOperator argb) {
        int step = (int) Math.ceil(Math.sqrt((double) width * height / KEPT_PIXELS));
        Raster raster = new Raster(width / step, height / step);
        for (int index = 0; index < raster.rgb.length; index++) {
            raster.rgb[index] = mean(argb, index % raster.width * step, index / raster.width * step, step);
        }
        return raster;
    }

    /** The first picture in a file of a kind that Java reads. */
    static Raster decode(InputStream bytes) throws RecordException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new RecordException(ImageFormat.TEXT.get("unknown"));
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, true, true);
                return decode(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException damaged) {
            throw new RecordException(ImageFormat.TEXT.get("damaged"));
        }
    }

    private static Raster decode(ImageReader reader) throws IOException, RecordException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        if ((double) width * height > MOST_MEGAPIXELS * 1e6) {
            throw new RecordException(ImageFormat.TEXT.get("large", width, height, MOST_MEGAPIXELS));
        }
        // A JPEG that is cut off decodes with no more than a warning, and would show a part of the stones.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0);
        if (warnings.stream().anyMatch(warning -> warning.matches("(?i).*(premature|bad huffman).*"))) {
            throw new RecordException(ImageFormat.TEXT.get("damaged"));
        }
        return of(width, height, image::getRGB);
    }

    private static int mean(IntBinaryOperator argb, int left, int top, int side) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int index = 0; index < side * side; index++) {
            int ink = argb.applyAsInt(left + index % side, top + index / side) ^ 0xFFFFFF;
            int alpha = ink >>> 24;
            red += alpha * ((ink >> 16) & 0xFF);
            green += alpha * ((ink >> 8) & 0xFF);
            blue += alpha * (ink & 0xFF);
        }
        int whole = 0xFF * side * side;
        return (((red / whole) << 16) | ((green / whole) << 8) | (blue / whole)) ^ 0xFFFFFF;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** As {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return rgb[y * width + x];
    }

    /** The colour of the nearest pixel. */
    Colour at(Pixel place) {
        return Colour.of(rgb((int) Math.max(0, Math.min(width - 1, place.x() + 0.5)), (int)
                Math.max(0, Math.min(height - 1, place.y() + 0.5))));
    }
}
