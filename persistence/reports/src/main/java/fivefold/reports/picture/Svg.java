package fivefold.reports.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;
import fivefold.game.text.Ids;
import fivefold.scene.BoardScene;
import fivefold.scene.Picture;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes figures as SVG. */
public final class Svg {
    /** Units to a cell of the board. Browsers set text badly in fonts that are less than a unit high. */
    private static final double CELL = 40;

    private static final String FONTS = "system-ui, 'Segoe UI', 'DejaVu Sans', Arial, sans-serif";
    private static final int FIRST_WIDE_CHARACTER = 0x2E80;

    /** From the middle of a digit down to its baseline, in heights of the font. */
    private static final double BASELINE = 0.35;

    private final Markup out;
    private final Picture frame;
    private final double scale;

    private Svg(Markup out, Picture frame, double scale) {
        this.out = out;
        this.frame = frame;
        this.scale = scale;
    }

    /** Opens an {@code svg} element for a picture that is measured in cells, and draws it. The caller closes it. */
    public static Svg board(Markup out, Picture picture, Object... attributes) {
        return new Svg(out, picture, CELL).begin(attributes);
    }

    /** The same for one that is measured in pixels. */
    public static Svg chart(Markup out, Picture picture, Object... attributes) {
        return new Svg(out, picture, 1).begin(attributes);
    }

    static byte[] file(Picture picture, int width) {
        Markup out = new Markup().verbatim("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        long height = Math.round(width * picture.height() / picture.width());
        board(out, picture, "xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height);
        return out.close().verbatim("\n").toString().getBytes(UTF_8);
    }

    /** Draws more into the open element. */
    public void draw(List<Figure> figures) {
        figures.forEach(this::draw);
    }

    private Svg begin(Object... attributes) {
        String box = "0 0 " + Markup.number(frame.width() * scale) + " " + Markup.number(frame.height() * scale);
        Stream<Object> own = Stream.of("viewBox", box, "font-family", FONTS, "text-anchor", "middle");
        out.open("svg", Stream.concat(Stream.of(attributes), own).toArray());
        if (frame.figures().stream().anyMatch(Figure.Wood.class::isInstance)) {
            out.open("defs");
            Stream.of(Side.values()).forEach(this::gradient);
            out.close();
        }
        draw(frame.figures());
        return this;
    }

    private void gradient(Side side) {
        Shading shading = Shading.of(side);
        double centre = (1 - Shading.HIGHLIGHT) / 2;
        out.open("radialGradient", "id", Ids.of(side), "cx", centre, "cy", centre, "r", Shading.REACH / 2)
                .empty("stop", "offset", 0, "stop-color", colour(shading.lit()))
                .empty("stop", "offset", (double) Shading.BODY, "stop-color", colour(shading.body()))
                .empty("stop", "offset", 1, "stop-color", colour(shading.dark()))
                .close();
    }

    private void draw(Figure figure) {
        if (figure instanceof Figure.Wood wood) {
            box(new Figure.Box(wood.bottomLeft(), wood.topRight(), BoardScene.WOOD));
            draw(wood.markings());
        } else if (figure instanceof Figure.Stone stone) {
            stone(stone);
        } else if (figure instanceof Figure.Box box) {
            box(box);
        } else if (figure instanceof Figure.Disc disc) {
            filled("circle", disc.ink(), "cx", x(disc.centre()), "cy", y(disc.centre()), "r", disc.radius() * scale);
        } else if (figure instanceof Figure.Ring ring) {
            stroked(
                    "circle",
                    ring.ink(),
                    ring.width(),
                    "cx",
                    x(ring.centre()),
                    "cy",
                    y(ring.centre()),
                    "r",
                    ring.radius() * scale);
        } else if (figure instanceof Figure.Stroke stroke) {
            stroked(
                    "polyline",
                    stroke.ink(),
                    stroke.width(),
                    "points",
                    points(stroke.spots()),
                    "stroke-linecap",
                    "round",
                    "stroke-linejoin",
                    "round");
        } else if (figure instanceof Figure.Polygon polygon) {
            filled("polygon", polygon.ink(), "points", points(polygon.corners()));
        } else if (figure instanceof Figure.Caption caption) {
            caption(caption);
        }
    }

    private void stone(Figure.Stone stone) {
        if (stone.opacity() == 1) {
            draw(Shading.shadowOf(stone));
        }
        Spot centre = Spot.of(stone.point());
        String fill = "url(#" + Ids.of(stone.side()) + ")";
        shape(
                "circle",
                stone.opacity(),
                Stream.of("cx", x(centre), "cy", y(centre), "r", Figure.Stone.RADIUS * scale, "fill", fill));
    }

    /** A box without width or height is a line of one unit. */
    private void box(Figure.Box box) {
        double width = x(box.topRight()) - x(box.bottomLeft());
        double height = y(box.bottomLeft()) - y(box.topRight());
        double rim = width == 0 || height == 0 ? 0.5 : 0;
        filled(
                "rect",
                box.ink(),
                "x",
                x(box.bottomLeft()) - rim,
                "y",
                y(box.topRight()) - rim,
                "width",
                width + 2 * rim,
                "height",
                height + 2 * rim);
    }

    /** The viewer's fonts are unknown, so the width of the text is a generous guess. */
    private void caption(Figure.Caption caption) {
        double letter = caption.bold() ? 0.66 : 0.6;
        double ems = caption.text()
                .codePoints()
                .mapToDouble(c -> c >= FIRST_WIDE_CHARACTER ? 1 : letter)
                .sum();
        double size = caption.heightFor(ems * caption.height()) * scale;
        out.element(
                "text",
                caption.text(),
                with(
                        caption.ink().opacity(),
                        Stream.concat(
                                Stream.of(
                                        "x",
                                        x(caption.centre()),
                                        "y",
                                        y(caption.centre()) + BASELINE * size,
                                        "font-size",
                                        size,
                                        "fill",
                                        colour(caption.ink())),
                                caption.bold() ? Stream.of("font-weight", "bold") : Stream.empty())));
    }

    private void filled(String tag, Ink ink, Object... geometry) {
        shape(tag, ink.opacity(), Stream.concat(Stream.of(geometry), Stream.of("fill", colour(ink))));
    }

    private void stroked(String tag, Ink ink, double width, Object... geometry) {
        Stream<Object> pen = Stream.of("fill", "none", "stroke", colour(ink), "stroke-width", width * scale);
        shape(tag, ink.opacity(), Stream.concat(Stream.of(geometry), pen));
    }

    private void shape(String tag, double opacity, Stream<Object> attributes) {
        out.empty(tag, with(opacity, attributes));
    }

    private static Object[] with(double opacity, Stream<Object> attributes) {
        return Stream.concat(attributes, opacity < 1 ? Stream.of("opacity", opacity) : Stream.empty())
                .toArray();
    }

    private String points(List<Spot> spots) {
        return spots.stream()
                .map(spot -> Markup.number(x(spot)) + "," + Markup.number(y(spot)))
                .collect(Collectors.joining(" "));
    }

    private double x(Spot spot) {
        return (spot.x() - frame.bottomLeft().x()) * scale;
    }

    private double y(Spot spot) {
        return (frame.topRight().y() - spot.y()) * scale;
    }

    private static String colour(Ink ink) {
        return "#" + HexFormat.of().toHexDigits(ink.rgb(), 6);
    }
}
