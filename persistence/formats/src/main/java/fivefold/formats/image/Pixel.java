package fivefold.formats.image;

/** A place in a picture, from the top left. Whole numbers are the centres of pixels. */
public record Pixel(double x, double y) {
    double distanceTo(Pixel other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
