package fivefold.session.records;

import fivefold.formats.image.BoardImage;
import fivefold.formats.image.Pixel;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set-up beside the picture that it was read from. */
public record PictureComparison(BoardImage image, Position setUp) {
    private record Shift(int right, int up) {
        @Nullable
        Point of(Point point, int size) {
            int column = point.column() + right;
            int row = point.row() + up;
            return Math.min(column, row) >= 0 && Math.max(column, row) < size ? Point.of(column, row) : null;
        }
    }

    /** The doubtful points that the user has not changed, each with its place in the picture. */
    public SortedMap<Point, Pixel> doubts() {
        SortedMap<Point, Pixel> left = new TreeMap<>();
        Shift shift = image.doubtful().isEmpty() ? new Shift(0, 0) : shift();
        for (Map.Entry<Point, Pixel> read : image.places().entrySet()) {
            Point now = shift.of(read.getKey(), setUp.size());
            if (now != null
                    && image.doubtful().contains(read.getKey())
                    && setUp.stoneAt(now) == image.position().stoneAt(read.getKey())) {
                left.put(now, read.getValue());
            }
        }
        return left;
    }

    /** What was assumed, and which points are doubtful. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>(image.guesses());
        sentences.addAll(image.remarks());
        List<Point> doubtful = List.copyOf(doubts().keySet());
        if (!doubtful.isEmpty()) {
            sentences.add(BoardImage.doubts(doubtful));
        }
        return sentences;
    }

    public boolean showsOnlyAPart() {
        return image.places().size()
                < image.position().size() * image.position().size();
    }

    /** The set-up with all its stones moved; as it is if one would leave the board. */
    public Position shifted(int right, int up) {
        List<Point> black = moved(Side.BLACK, new Shift(right, up));
        List<Point> white = moved(Side.WHITE, new Shift(right, up));
        return black.size() + white.size() < setUp.stoneCount()
                ? setUp
                : Position.setUp(setUp.rule(), setUp.size(), black, white, setUp.toMove());
    }

    public Position withColoursSwapped() {
        return Position.setUp(
                setUp.rule(), setUp.size(), setUp.stones(Side.WHITE), setUp.stones(Side.BLACK), setUp.toMove());
    }

    private List<Point> moved(Side side, Shift shift) {
        return setUp.stones(side).stream()
                .flatMap(stone -> Stream.ofNullable(shift.of(stone, setUp.size())))
                .toList();
    }

    /** How far the stones have been moved. It is found from the stones themselves, so that it follows an undo. */
    private Shift shift() {
        List<Point> read = Stream.of(Side.values())
                .flatMap(side -> image.position().stones(side).stream())
                .toList();
        Shift best = new Shift(0, 0);
        long most = matches(read, best);
        int reach = showsOnlyAPart() ? setUp.size() : 0;
        for (int right = -reach; right < reach && most < read.size(); right++) {
            for (int up = -reach; up < reach; up++) {
                long matches = matches(read, new Shift(right, up));
                if (matches > most) {
                    best = new Shift(right, up);
                    most = matches;
                }
            }
        }
        return best;
    }

    private long matches(List<Point> read, Shift shift) {
        return read.stream()
                .map(stone -> shift.of(stone, setUp.size()))
                .filter(now -> now != null && !setUp.isFree(now))
                .count();
    }
}
