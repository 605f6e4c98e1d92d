package fivefold.formats.image;

import fivefold.formats.image.Lattice.Index;
import fivefold.formats.image.Lines.Crossing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A rectangle of lines in a picture.
 *
 * @param contrast that of its lines
 * @param left the first column of the lattice that belongs to it
 * @param right the last one
 */
record FoundGrid(Lines lines, Lattice lattice, double contrast, int left, int top, int right, int bottom) {
    /** The share of the usual contrast that a line has at least. */
    static final double FAINT = 0.3;

    /** The share of a side's lines that still show where stones hide the others. */
    static final double SOME = 0.25;

    private static final int SAMPLES = 6;

    static FoundGrid ofCell(Lines lines, Map<Index, Crossing> corners, int top) {
        return new FoundGrid(lines, new Lattice(corners), contrastOf(corners), 0, top, 1, top + 1);
    }

    private static double contrastOf(Map<Index, Crossing> crossings) {
        return Quantile.of(crossings.values(), Crossing::contrast, 0.5);
    }

    int columns() {
        return right - left + 1;
    }

    int rows() {
        return bottom - top + 1;
    }

    double area() {
        return columns() * rows() * lattice.pitch() * lattice.pitch();
    }

    /** Whether the middle of another grid lies within this one. */
    boolean covers(FoundGrid other) {
        Pixel middle = other.lattice.at((other.left + other.right) / 2.0, (other.top + other.bottom) / 2.0);
        Pixel first = lattice.at(left, top);
        Pixel last = lattice.at(right, bottom);
        return middle.x() > first.x() && middle.x() < last.x() && middle.y() > first.y() && middle.y() < last.y();
    }

    FoundGrid fittedTo(Map<Index, Crossing> crossings) {
        return new FoundGrid(lines, new Lattice(crossings), contrastOf(crossings), left, top, right, bottom);
    }

    /** With so many more lines on one side. */
    FoundGrid moved(BoardEdge edge, int by) {
        return new FoundGrid(
                lines,
                lattice,
                contrast,
                left + by * Math.min(0, edge.right),
                top + by * Math.min(0, edge.down),
                right + by * Math.max(0, edge.right),
                bottom + by * Math.max(0, edge.down));
    }

    /** The points of the outermost line on one side. */
    List<Index> along(BoardEdge edge) {
        List<Index> points = new ArrayList<>();
        for (int step = 0; step < (edge.right == 0 ? columns() : rows()); step++) {
            points.add(
                    edge.right == 0
                            ? new Index(left + step, edge.down < 0 ? top : bottom)
                            : new Index(edge.right < 0 ? left : right, top + step));
        }
        return points;
    }

    /** Whether a line shows on the way from a point towards an edge, between two distances. */
    boolean showsLine(Index start, BoardEdge way, double from, double to) {
        int gaps = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            double distance = from + (to - from) * sample / (SAMPLES - 1);
            Pixel place = lattice.at(start.column() + distance * way.right, start.row() + distance * way.down);
            gaps += lines.contrastAt(place, way.down == 0) < FAINT * contrast ? 1 : 0;
        }
        return gaps <= 1;
    }

    /** Whether the picture reaches so far beyond the middle of an edge. */
    boolean isPicturedBeyond(BoardEdge edge, double distance) {
        Index middle = along(edge).get(along(edge).size() / 2);
        return lines.holds(lattice.at(middle.column() + distance * edge.right, middle.row() + distance * edge.down));
    }

    /** Whether the board is seen to end on that side, and not merely the picture of it. */
    boolean endsAt(BoardEdge edge) {
        return isPicturedBeyond(edge, 0.25 + 3 * lines.scale() / lattice.pitch())
                && shareBeyond(edge, 0.1, 0.25) < SOME
                && shareBeyond(edge, 0.52, 0.7) < 2 * SOME;
    }

    /** The share of the lines that go on beyond an edge, between two distances. */
    double shareBeyond(BoardEdge edge, double from, double to) {
        List<Index> points = along(edge);
        return (double) points.stream()
                        .filter(point -> showsLine(point, edge, from, to))
                        .count()
                / points.size();
    }
}
