package fivefold.game.overlay;

import fivefold.game.Side;

/**
 * A colour that may let what is under it show through.
 *
 * @param rgb {@code 0xRRGGBB}
 * @param opacity from 0 for unseen to 1 for solid
 */
public record Ink(int rgb, double opacity) {
    /** The near black of text on a white stone. */
    public static final Ink BLACK = of(0x17181A);

    /** The pure white of text on a black stone. */
    public static final Ink WHITE = of(0xFFFFFF);

    /** Throws {@link IllegalArgumentException} for a colour or an opacity that is out of range. */
    public Ink {
        if (rgb >>> 24 != 0 || !(opacity >= 0 && opacity <= 1)) {
            throw new IllegalArgumentException("A colour is 0xRRGGBB, and an opacity lies between 0 and 1");
        }
    }

    /** An opaque colour. */
    public static Ink of(int rgb) {
        return new Ink(rgb, 1);
    }

    /** The ink that reads well on a stone. */
    public static Ink on(Side stone) {
        return stone == Side.BLACK ? WHITE : BLACK;
    }

    /** From 0 to 255. */
    public int red() {
        return rgb >> 16;
    }

    /** From 0 to 255. */
    public int green() {
        return (rgb >> 8) & 0xFF;
    }

    /** From 0 to 255. */
    public int blue() {
        return rgb & 0xFF;
    }

    /** The same colour with another opacity, from 0 to 1, which replaces this one's. */
    public Ink withOpacity(double other) {
        return new Ink(rgb, other);
    }

    /** Black or white, whichever reads better on this colour. */
    public Ink contrast() {
        return brightness() > 0.53 ? BLACK : WHITE;
    }

    /** How light the colour looks, from 0 to 1. */
    public double brightness() {
        return (0.299 * red() + 0.587 * green() + 0.114 * blue()) / 255;
    }

    /** This colour with a share, from 0 to 1, of another. The mixture is opaque. */
    public Ink mix(Ink other, double share) {
        return of((mix(red(), other.red(), share) << 16)
                | (mix(green(), other.green(), share) << 8)
                | mix(blue(), other.blue(), share));
    }

    private static int mix(int from, int to, double share) {
        return (int) Math.round(from + (to - from) * share);
    }
}
