package fivefold.scene;

import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Spot;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** A rectangle of a board's points, by its outermost columns and rows. */
record Area(int left, int bottom, int right, int top) {
    /** The fewest lines each way that leave room for a caption. */
    private static final int LEAST = 7;

    static Area whole(int size) {
        return new Area(0, 0, size - 1, size - 1);
    }

    /** The points under these figures and spots, with a free line around them. */
    static Area around(List<Figure> figures, List<Spot> more, int size) {
        List<Spot> spots = Stream.concat(figures.stream().flatMap(Area::spotsOf), more.stream())
                .toList();
        if (spots.isEmpty()) {
            return whole(size);
        }
        int[] columns = span(spots.stream().mapToDouble(Spot::x).summaryStatistics(), size);
        int[] rows = span(spots.stream().mapToDouble(Spot::y).summaryStatistics(), size);
        return new Area(columns[0], rows[0], columns[1], rows[1]);
    }

    boolean holds(int column, int row) {
        return column >= left && column <= right && row >= bottom && row <= top;
    }

    /** An edge that is nearly reached is shown, since it bears on the position. */
    private static int[] span(DoubleSummaryStatistics used, int size) {
        int low = (int) Math.round(used.getMin()) - 1;
        int high = (int) Math.round(used.getMax()) + 1;
        int missing = Math.max(0, LEAST - (high - low + 1));
        low = Math.min(low - missing / 2, size - LEAST);
        high = Math.max(high + (missing + 1) / 2, LEAST - 1);
        return new int[] {low <= 1 ? 0 : low, high >= size - 2 ? size - 1 : high};
    }

    private static Stream<Spot> spotsOf(Figure figure) {
        if (figure instanceof Figure.Stone stone) {
            return Stream.of(Spot.of(stone.point()));
        } else if (figure instanceof Figure.Disc disc) {
            return Stream.of(disc.centre());
        } else if (figure instanceof Figure.Ring ring) {
            return Stream.of(ring.centre());
        } else if (figure instanceof Figure.Caption caption) {
            return Stream.of(caption.centre());
        } else if (figure instanceof Figure.Box box) {
            return Stream.of(box.bottomLeft(), box.topRight());
        } else if (figure instanceof Figure.Stroke stroke) {
            return stroke.spots().stream();
        }
        return figure instanceof Figure.Polygon polygon ? polygon.corners().stream() : Stream.empty();
    }
}
