package fivefold.formats.image;

import java.util.ArrayList;
import java.util.List;

/**
 * A picture in greys, in which thin dark lines and their crossings are looked for. Thick lines are thin in a {@linkplain
 * #halved halved} copy, and light ones are dark in an {@linkplain #inverted inverted} one. All places are those of the
 * whole picture.
 */
final class Lines {
    /** How far to each side of a line its background is taken. */
    private static final int BESIDE = 2;

    private static final int ARM = 4;
    private static final int MARGIN = BESIDE + ARM;
    private static final double FAINTEST = 4;

    private final int width;
    private final int height;
    private final int scale;
    private final float[] greys;

    /** Where two lines cross, and by how much the faintest of the four arms is darker than its background. */
    record Crossing(Pixel at, double contrast) {}

    private Lines(int width, int height, int scale) {
        this.width = width;
        this.height = height;
        this.scale = scale;
        greys = new float[width * height];
    }

    static Lines of(Raster raster) {
        Lines lines = new Lines(raster.width(), raster.height(), 1);
        for (int index = 0; index < lines.greys.length; index++) {
            lines.greys[index] = (float) Colour.of(raster.rgb(index % lines.width, index / lines.width))
                    .brightness();
        }
        return lines;
    }

    Lines halved() {
        Lines half = new Lines(width / 2, height / 2, 2 * scale);
        for (int index = 0; index < half.greys.length; index++) {
            int from = 2 * (index / half.width * width + index % half.width);
            half.greys[index] = (greys[from] + greys[from + 1] + greys[from + width] + greys[from + width + 1]) / 4;
        }
        return half;
    }

    Lines inverted() {
        Lines negative = new Lines(width, height, scale);
        for (int index = 0; index < greys.length; index++) {
            negative.greys[index] = 255 - greys[index];
        }
        return negative;
    }

    /** How many pixels of the picture one of these spans. */
    int scale() {
        return scale;
    }

    int shorterSide() {
        return Math.min(width, height);
    }

    /** Whether a place is in the picture, or within two pixels of it. */
    boolean holds(Pixel place) {
        return place.x() > -2 && place.y() > -2 && place.x() < width * scale + 1 && place.y() < height * scale + 1;
    }

    List<Crossing> crossings() {
        float[] contrasts = new float[greys.length];
        for (int y = MARGIN; y < height - MARGIN; y++) {
            for (int index = y * width + MARGIN; index < (y + 1) * width - MARGIN; index++) {
                contrasts[index] = crossingContrast(index);
            }
        }
        List<Crossing> found = new ArrayList<>();
        for (int index = 0; index < contrasts.length; index++) {
            if (contrasts[index] > 0) {
                addIfPeak(contrasts, index, found);
            }
        }
        return found;
    }

    /** By how much a level or an upright line that passes within a pixel or so is darker than both its sides. */
    double contrastAt(Pixel place, boolean level) {
        int x = (int) ((place.x() + 0.5) / scale);
        int y = (int) ((place.y() + 0.5) / scale);
        if (x <= BESIDE || y <= BESIDE || x >= width - BESIDE - 1 || y >= height - BESIDE - 1) {
            return 0;
        }
        int across = level ? width : 1;
        int index = y * width + x;
        return Math.max(dip(index, across), Math.max(dip(index - across, across), dip(index + across, across)));
    }

    private float crossingContrast(int index) {
        float least = Float.MAX_VALUE;
        for (int arm = 0; arm < 4; arm++) {
            int along = (arm % 2 == 0 ? 1 : width) * (arm < 2 ? 1 : -1);
            float sum = 0;
            for (int step = BESIDE; step < MARGIN; step++) {
                sum += dip(index + step * along, arm % 2 == 0 ? width : 1);
            }
            least = Math.min(least, sum / ARM);
            if (least < FAINTEST) {
                return 0;
            }
        }
        return least;
    }

    private float dip(int index, int across) {
        float before = greys[index - BESIDE * across];
        float after = greys[index + BESIDE * across];
        return (before < after ? before : after) - greys[index];
    }

    private void addIfPeak(float[] contrasts, int index, List<Crossing> found) {
        double sum = 0;
        double x = 0;
        double y = 0;
        for (int down = -BESIDE; down <= BESIDE; down++) {
            for (int right = -BESIDE; right <= BESIDE; right++) {
                int other = index + down * width + right;
                if (contrasts[other] > contrasts[index] || (contrasts[other] == contrasts[index] && other < index)) {
                    return;
                }
                sum += contrasts[other];
                x += contrasts[other] * (other % width + 0.5);
                y += contrasts[other] * (Math.floorDiv(other, width) + 0.5);
            }
        }
        found.add(new Crossing(new Pixel(scale * x / sum - 0.5, scale * y / sum - 0.5), contrasts[index]));
    }
}
