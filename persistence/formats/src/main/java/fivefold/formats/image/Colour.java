package fivefold.formats.image;

import java.util.Collection;

/** Red, green and blue, each from 0 to 255. */
record Colour(double red, double green, double blue) {
    static Colour of(int rgb) {
        return new Colour((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }

    /** The colour of most of them, whatever is written or marked on the rest. */
    static Colour median(Collection<Colour> all) {
        return new Colour(
                Quantile.of(all, Colour::red, 0.5),
                Quantile.of(all, Colour::green, 0.5),
                Quantile.of(all, Colour::blue, 0.5));
    }

    double brightness() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    /** How far it is from grey. */
    double chroma() {
        return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
    }

    double distanceTo(Colour other) {
        return Math.max(
                Math.abs(red - other.red), Math.max(Math.abs(green - other.green), Math.abs(blue - other.blue)));
    }
}
