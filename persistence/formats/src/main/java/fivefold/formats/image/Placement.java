package fivefold.formats.image;

import fivefold.formats.image.Lattice.Index;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.records.RecordException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where the points of a picture lie on a board.
 *
 * @param left how many of the board's columns the picture leaves out on the left
 * @param top the same for the rows at the top
 * @param whole whether the picture shows all of the board
 * @param certain whether it shows enough of the edges to tell where a part lies; it is centred otherwise
 */
record Placement(int size, int left, int top, boolean whole, boolean certain) {
    /** A square of one of these sizes is a whole board even if its edges are cut off or its lines overshoot them. */
    private static final List<Integer> USUAL_SIZES = List.of(Position.DEFAULT_SIZE, 19, 20);

    static Placement of(Layout layout) throws RecordException {
        FoundGrid grid = layout.grid();
        int longer = Math.max(layout.columns(), layout.rows());
        if (longer > Position.MAX_SIZE) {
            throw new RecordException(
                    ImageFormat.TEXT.get("tooManyLines", layout.columns(), layout.rows(), Position.MAX_SIZE));
        }
        List<BoardEdge> ends =
                Stream.of(BoardEdge.values()).filter(grid::endsAt).toList();
        if (layout.columns() == layout.rows()
                && (USUAL_SIZES.contains(longer) || (ends.size() >= 3 && longer >= Position.MIN_SIZE))) {
            return new Placement(longer, 0, 0, true, true);
        }
        Span across = new Span(layout.columns(), ends.contains(BoardEdge.LEFT), ends.contains(BoardEdge.RIGHT));
        Span down = new Span(layout.rows(), ends.contains(BoardEdge.TOP), ends.contains(BoardEdge.BOTTOM));
        boolean spanned = longer >= Position.MIN_SIZE && (across.isWholeOf(longer) || down.isWholeOf(longer));
        int size = spanned
                ? longer
                : USUAL_SIZES.stream().filter(any -> any >= longer).findFirst().orElse(longer);
        return new Placement(
                size,
                across.offsetOn(size),
                down.offsetOn(size),
                false,
                across.isFixedOn(size) && down.isFixedOn(size));
    }

    Point pointOf(Index index) {
        return Point.of(left + index.column(), size - 1 - top - index.row());
    }

    /** The lines that are seen in one direction, and whether the first and the last are the board's edges. */
    private record Span(int lines, boolean first, boolean last) {
        boolean isWholeOf(int size) {
            return lines == size && first && last;
        }

        boolean isFixedOn(int size) {
            return first != last || isWholeOf(size);
        }

        int offsetOn(int size) {
            return first == last ? (size - lines) / 2 : first ? 0 : size - lines;
        }
    }
}
