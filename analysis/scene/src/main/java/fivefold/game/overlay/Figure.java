package fivefold.game.overlay;

import fivefold.game.Point;
import fivefold.game.Side;
import java.util.List;

/** One thing to paint. Later figures cover earlier ones. Every length is in cells: 1 is from line to line. */
public sealed interface Figure {
    /**
     * The board's surface with the grid and all else that is printed on it, which a painter may keep as one picture.
     * Fivefold draws it; an overlay has no need to.
     *
     * @param bottomLeft a corner of the surface, margin included
     * @param topRight the opposite corner
     * @param markings what is printed, in painting order
     */
    record Wood(Spot bottomLeft, Spot topRight, List<Figure> markings) implements Figure {}

    /**
     * A shaded stone; one that is not opaque is a ghost, and casts no shadow.
     *
     * @param point where it stands
     * @param side its colour
     * @param opacity from 0 for unseen to 1 for solid
     */
    record Stone(Point point, Side side, double opacity) implements Figure {
        /** In cells: neighbouring stones almost touch. */
        public static final double RADIUS = 0.475;
    }

    /**
     * A filled upright rectangle; one with no width or no height is the thinnest line that stays sharp.
     *
     * @param bottomLeft the corner with the least x and y
     * @param topRight the opposite corner
     * @param ink the fill
     */
    record Box(Spot bottomLeft, Spot topRight, Ink ink) implements Figure {}

    /**
     * A filled circle.
     *
     * @param centre need not be on a point
     * @param radius in cells
     * @param ink the fill
     */
    record Disc(Spot centre, double radius, Ink ink) implements Figure {}

    /**
     * The outline of a circle.
     *
     * @param centre need not be on a point
     * @param radius in cells, to the middle of the line
     * @param width of the line, in cells
     * @param ink the line's colour
     */
    record Ring(Spot centre, double radius, double width, Ink ink) implements Figure {}

    /**
     * Straight lines through the spots.
     *
     * @param spots in the order in which they are joined
     * @param width of the line, in cells
     * @param ink the line's colour
     */
    record Stroke(List<Spot> spots, double width, Ink ink) implements Figure {
        /** Copies the spots, and throws {@link IllegalArgumentException} if there are none. */
        public Stroke {
            spots = some(spots);
        }
    }

    /**
     * A filled polygon.
     *
     * @param corners in order around the outline; the last is joined to the first
     * @param ink the fill
     */
    record Polygon(List<Spot> corners, Ink ink) implements Figure {
        /** Copies the corners, and throws {@link IllegalArgumentException} if there are none. */
        public Polygon {
            corners = some(corners);
        }
    }

    /**
     * One line of text around a centre, made smaller if it would be wider than {@code maxWidth}.
     *
     * @param centre the middle of the text, both ways
     * @param text without line breaks
     * @param height the size of the font, in cells
     * @param maxWidth in cells; text that would have to shrink below 55% of its height runs over
     * @param bold whether the font is heavy
     * @param ink the colour of the letters
     */
    record Caption(Spot centre, String text, double height, double maxWidth, boolean bold, Ink ink) implements Figure {
        /** Text that fits on a stone. */
        public static Caption onPoint(Point point, String text, Ink ink) {
            return new Caption(Spot.of(point), text, 0.42, 0.76, true, ink);
        }

        /** The height to write at, given the text's width at its full height. It never gets too small to read. */
        public double heightFor(double naturalWidth) {
            return naturalWidth <= maxWidth ? height : height * Math.max(0.55, maxWidth / naturalWidth);
        }
    }

    private static List<Spot> some(List<Spot> spots) {
        if (spots.isEmpty()) {
            throw new IllegalArgumentException("An outline has at least one spot");
        }
        return List.copyOf(spots);
    }
}
