package fivefold.formats.image;

import fivefold.formats.image.Lattice.Index;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How the picture looks at a point.
 *
 * @param board the colour of the board around it
 * @param body the colour that a stone there would have
 * @param fill how far the body differs from the board, in nearly every direction
 * @param rim the same for a stone's outline
 * @param halfRim the same in half of the directions, as a wide number can erase the rest
 * @param lines how many of the grid's lines meet there
 * @param linesShown how many of those nothing hides
 * @param blank whether it has the board's colour all over
 * @param covered whether the body's colour goes on beyond any stone, as that of a dialog does
 * @param cross whether it is a square with an X in it
 */
record Patch(
        Colour board,
        Colour body,
        double fill,
        double rim,
        double halfRim,
        int lines,
        int linesShown,
        boolean blank,
        boolean covered,
        boolean cross) {
    static Patch at(Layout layout, Index point) {
        double radius = layout.stoneRadius();
        Colour board = layout.boardAround(point);
        List<List<Colour>> inner = layout.rays(point, 0.55 * radius, 0.88 * radius);
        List<Double> rims = layout.rays(point, radius - 0.07, radius + 0.05).stream()
                .map(ray -> ray.stream().mapToDouble(board::distanceTo).max().orElseThrow())
                .toList();
        List<Colour> all = inner.stream().flatMap(List::stream).toList();
        Colour body = Colour.median(all);
        long spilt = layout.coloursAt(point, -0.45, 0.45).stream()
                .filter(corner -> corner.distanceTo(body) < corner.distanceTo(board) / 4)
                .count();
        int shown = layout.inSquares() ? 0 : linesShown(layout.grid(), point, radius);
        return new Patch(
                board,
                body,
                Quantile.of(inner, ray -> Quantile.of(ray, board::distanceTo, 0.5), Layout.SPOILT),
                Quantile.of(rims, rim -> rim, Layout.SPOILT),
                Quantile.of(rims, rim -> rim, 0.55),
                layout.linesAt(point),
                shown,
                all.stream().allMatch(colour -> colour.distanceTo(board) < Layout.CLEAR),
                spilt > 1 && shown < 3 && body.distanceTo(board) > Layout.CLEAR,
                layout.inSquares() && isCross(layout, point, board));
    }

    boolean showsLines() {
        return lines > 0 && linesShown >= Math.min(3, lines);
    }

    boolean isBare() {
        return (lines < 4 && blank) || (lines > 0 && linesShown >= lines - 1);
    }

    /** Not on the edge, whose line a frame may hide. */
    boolean hidesLines() {
        return lines == 4 && linesShown == 0;
    }

    private static int linesShown(FoundGrid grid, Index point, double radius) {
        Index at = new Index(grid.left() + point.column(), grid.top() + point.row());
        return (int) Arrays.stream(BoardEdge.values())
                .filter(way -> grid.showsLine(at, way, 0.35 * radius, 0.75 * radius))
                .count();
    }

    private static boolean isCross(Layout layout, Index point, Colour board) {
        double ink = layout.colourAt(point, 0, 0).distanceTo(board) / 2;
        return ink > Layout.CLEAR
                && Arrays.stream(BoardEdge.values())
                        .allMatch(way -> layout.colourAt(point, 0.3 * way.right, 0.3 * way.down)
                                                .distanceTo(board)
                                        < ink
                                && isInked(layout, point, way.right + way.down, way.down - way.right, board));
    }

    /** Whether a stroke runs from the middle of a square towards a corner, give or take a little. */
    private static boolean isInked(Layout layout, Index point, int right, int down, Colour board) {
        return DoubleStream.of(0.06, 0.12, 0.18)
                .allMatch(out -> DoubleStream.of(-0.05, -0.025, 0, 0.025, 0.05)
                        .anyMatch(aside -> layout.colourAt(point, (out + aside) * right, (out - aside) * down)
                                        .distanceTo(board)
                                > Layout.CLEAR));
    }
}
