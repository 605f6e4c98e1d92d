package fivefold.formats.image;

import static java.util.Objects.requireNonNull;

import fivefold.formats.image.Lattice.Index;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Where stones stand on a grid, which is on its crossings or in its squares, and how large they are. Points are counted
 * from 0 at the top left, and lengths are in pitches.
 */
final class Layout {
    /** The share of directions that a mark or a number may spoil. */
    static final double SPOILT = 0.2;

    /** A difference of colour that no grain or noise explains. */
    static final double CLEAR = 30;

    /** In radians. Rays near the diagonals meet neither the grid's lines nor the neighbouring stones. */
    private static final double[] RAYS = IntStream.range(0, 16)
            .mapToDouble(ray -> Math.toRadians(90 * Math.floorDiv(ray, 4) + 24 + 14.0 * (ray % 4)))
            .toArray();

    private static final double[] RADII = DoubleStream.iterate(0.2, radius -> radius < 0.51, radius -> radius + 0.02)
            .toArray();

    /** A smaller circle lies within the blur of a crossing. */
    private static final double LEAST_RADIUS_PIXELS = 3.5;

    /** Round stones leave the board bare between their diagonals. */
    private static final double[] BARE = {-1.58, -1.42, -0.58, -0.42, 0.42, 0.58, 1.42, 1.58};

    private final Raster raster;
    private final FoundGrid grid;
    private final boolean inSquares;

    /** The sides on which the picture shows more of the board than the grid has lines for. */
    private final Set<BoardEdge> open;

    private final Map<Index, Colour> boardColours = new LinkedHashMap<>();

    /** For each radius, how much of the grid has a circle of that size that differs from the board. */
    private final double[] cover = new double[RADII.length];

    private Layout(Raster raster, FoundGrid grid, boolean inSquares) {
        this.raster = raster;
        this.grid = grid;
        this.inSquares = inSquares;
        open = Arrays.stream(BoardEdge.values())
                .filter(edge -> grid.isPicturedBeyond(edge, 0.5) && !grid.endsAt(edge))
                .collect(Collectors.toSet());
        for (int index = 0; index < columns() * rows(); index++) {
            Index point = new Index(index % columns(), index / columns());
            boardColours.put(point, Colour.median(coloursAt(point, BARE)));
        }
        Arrays.setAll(cover, step -> coverAt(RADII[step]));
    }

    static Layout of(Raster raster, FoundGrid grid) {
        Layout onLines = new Layout(raster, grid, false);
        Layout inSquares = new Layout(raster, grid, true);
        return inSquares.innerCover() > onLines.innerCover() ? inSquares : onLines;
    }

    FoundGrid grid() {
        return grid;
    }

    boolean inSquares() {
        return inSquares;
    }

    int columns() {
        return grid.columns() - (inSquares ? 1 : 0);
    }

    int rows() {
        return grid.rows() - (inSquares ? 1 : 0);
    }

    Set<Index> points() {
        return boardColours.keySet();
    }

    /** How many lines meet at a point. */
    int linesAt(Index point) {
        return inSquares
                ? 0
                : (int) Arrays.stream(BoardEdge.values())
                        .filter(way -> isWithin(point, way.right, way.down))
                        .count();
    }

    double stoneRadius() {
        double most = Arrays.stream(cover).max().orElseThrow();
        int step = RADII.length - 1;
        while (cover[step] < most / 3) {
            step--;
        }
        return Math.min(0.48, RADII[step] + 0.02);
    }

    Colour boardAround(Index point) {
        return requireNonNull(boardColours.get(point));
    }

    Pixel placeOf(Index point) {
        return grid.lattice().at(across(point), down(point));
    }

    Colour colourAt(Index point, double right, double down) {
        return raster.at(grid.lattice().at(across(point) + right, down(point) + down));
    }

    /** The colours at each pair of offsets from a point, as far as they lie within the grid. */
    List<Colour> coloursAt(Index point, double... offsets) {
        List<Colour> colours = new ArrayList<>();
        for (double right : offsets) {
            for (double down : offsets) {
                if (isWithin(point, right, down)) {
                    colours.add(colourAt(point, right, down));
                }
            }
        }
        return colours;
    }

    /** The colours between two radii in each direction, except towards the frame and the coordinates. */
    List<List<Colour>> rays(Index point, double from, double to) {
        int samples = 1
                + (int) Math.min(24, Math.ceil(2 * (to - from) * grid.lattice().pitch()));
        List<List<Colour>> rays = new ArrayList<>();
        for (double angle : RAYS) {
            double right = Math.cos(angle);
            double down = Math.sin(angle);
            if (isWithin(point, right / 2, down / 2)) {
                List<Colour> ray = new ArrayList<>();
                for (int sample = 0; sample < samples; sample++) {
                    double radius = from + (to - from) * (sample + 0.5) / samples;
                    ray.add(colourAt(point, radius * right, radius * down));
                }
                rays.add(ray);
            }
        }
        return rays;
    }

    /** The widest circles are left out, as they touch the sides of a square. */
    private double innerCover() {
        return Arrays.stream(cover, 0, RADII.length - 4).sum();
    }

    private double coverAt(double radius) {
        if (radius * grid.lattice().pitch() < LEAST_RADIUS_PIXELS) {
            return 0;
        }
        // In the wrong layout, the places that should be bare can all be on stones.
        Colour board = Colour.median(boardColours.values());
        List<Double> circles = points().stream()
                .map(point -> Quantile.of(
                        rays(point, radius, radius),
                        ray -> Math.min(
                                ray.get(0).distanceTo(boardAround(point)),
                                ray.get(0).distanceTo(board)),
                        SPOILT))
                .toList();
        // What even the barest points have is a part of the grid.
        double usual = Quantile.of(circles, circle -> circle, 0.25);
        return circles.stream()
                .mapToDouble(circle -> circle > usual + CLEAR ? circle - usual : 0)
                .sum();
    }

    private boolean isWithin(Index point, double right, double down) {
        double x = across(point) + right;
        double y = down(point) + down;
        return x >= grid.left() - margin(BoardEdge.LEFT)
                && x <= grid.right() + margin(BoardEdge.RIGHT)
                && y >= grid.top() - margin(BoardEdge.TOP)
                && y <= grid.bottom() + margin(BoardEdge.BOTTOM);
    }

    private double margin(BoardEdge edge) {
        return open.contains(edge) ? 0.5 : 0;
    }

    private double across(Index point) {
        return grid.left() + point.column() + (inSquares ? 0.5 : 0);
    }

    private double down(Index point) {
        return grid.top() + point.row() + (inSquares ? 0.5 : 0);
    }
}
