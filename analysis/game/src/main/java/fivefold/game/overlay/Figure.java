package fivefold.game.overlay;

import fivefold.game.Point;
import fivefold.game.Side;
import java.util.List;

/** One thing to paint. Later figures cover earlier ones. */
public sealed interface Figure {
    /** The board's surface with the grid and all else that is printed on it, which a painter may keep as one picture. */
    record Wood(Spot bottomLeft, Spot topRight, List<Figure> markings) implements Figure {}

    /** A shaded stone; one that is not opaque is a ghost, and casts no shadow. */
    record Stone(Point point, Side side, double opacity) implements Figure {
        public static final double RADIUS = 0.475;
    }

    /** A filled upright rectangle; one with no width or no height is the thinnest line that stays sharp. */
    record Box(Spot bottomLeft, Spot topRight, Ink ink) implements Figure {}

    /** A filled circle. */
    record Disc(Spot centre, double radius, Ink ink) implements Figure {}

    /** The outline of a circle. */
    record Ring(Spot centre, double radius, double width, Ink ink) implements Figure {}

    /** Straight lines through the spots. */
    record Stroke(List<Spot> spots, double width, Ink ink) implements Figure {
        public Stroke {
            spots = some(spots);
        }
    }

    /** A filled polygon. */
    record Polygon(List<Spot> corners, Ink ink) implements Figure {
        public Polygon {
            corners = some(corners);
        }
    }

    /** One line of text around a centre, made smaller if it would be wider than {@code maxWidth}. */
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
