package fivefold.formats.image;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A picture and the position that was read from it.
 *
 * @param places where each point that the picture shows lies in it
 * @param pitch the distance between two lines, in pixels
 * @param doubtful the points that may be wrong, sorted
 * @param guesses sentences on what the picture leaves open, so that the position as a whole may be wrong
 * @param remarks sentences on what else was assumed
 */
public record BoardImage(
        Raster raster,
        Position position,
        Map<Point, Pixel> places,
        double pitch,
        List<Point> doubtful,
        List<String> guesses,
        List<String> remarks) {
    private static final Messages TEXT = ImageFormat.TEXT;

    /** A board with less than this share of the largest one's area is only a thumbnail. */
    private static final double THUMBNAIL = 0.4;

    private static final int MOST_GRIDS = 30;
    private static final int MOST_DOUBTS_NAMED = 20;

    /** Reads the largest board in a picture. */
    public static BoardImage read(Raster raster, Rule rule) throws RecordException {
        List<Stones> boards = boardsIn(raster);
        Stones stones = boards.get(0);
        Layout layout = stones.layout();
        Placement placement = Placement.of(layout);
        int lead = stones.count(Side.BLACK) - stones.count(Side.WHITE);
        Position position = Position.setUp(
                rule,
                placement.size(),
                stones.of(Side.BLACK).stream().map(placement::pointOf).toList(),
                stones.of(Side.WHITE).stream().map(placement::pointOf).toList(),
                lead > 0 ? Side.WHITE : Side.BLACK);
        List<String> guesses = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        if (boards.size() > 1) {
            guesses.add(TEXT.get("several", boards.size()));
        }
        if (!placement.whole()) {
            (placement.certain() ? remarks : guesses)
                    .add(TEXT.get(
                            placement.certain() ? "part" : "partAnywhere",
                            layout.columns(),
                            layout.rows(),
                            placement.size()));
        }
        if (stones.kind() != Stones.Kind.BLACK_AND_WHITE) {
            boolean open = lead == 0 && stones.kind() == Stones.Kind.COLOURED;
            (open ? guesses : remarks).add(TEXT.get(open ? "colours.open" : lead == 0 ? "crosses" : "colours"));
        }
        if (lead < 0 || lead > 1) {
            remarks.add(TEXT.get(
                    "unbalanced", stones.count(Side.BLACK), stones.count(Side.WHITE), Words.of(position.toMove())));
        }
        return new BoardImage(
                raster,
                position,
                layout.points().stream().collect(Collectors.toMap(placement::pointOf, layout::placeOf)),
                layout.grid().lattice().pitch(),
                stones.doubtful().stream().map(placement::pointOf).sorted().toList(),
                guesses,
                remarks);
    }

    /** A picture names no rule, so that of the position counts as assumed. */
    public Study study() {
        return Study.of(Chapter.of(position).withRuleAssumed(true));
    }

    /** A sentence that names doubtful points. */
    public static String doubts(List<Point> points) {
        return TEXT.get(
                "doubtful",
                points.size(),
                Notation.spaced(points.subList(0, Math.min(points.size(), MOST_DOUBTS_NAMED)))
                        + (points.size() > MOST_DOUBTS_NAMED ? " …" : ""));
    }

    /** The largest board and those of a like size. Only in a picture without stones does an empty board count. */
    private static List<Stones> boardsIn(Raster raster) throws RecordException {
        List<Stones> all = GridFinder.gridsIn(raster).stream()
                .limit(MOST_GRIDS)
                .map(grid -> new Stones(Layout.of(raster, grid)))
                .filter(Stones::areOnABoard)
                .toList();
        List<Stones> played = all.stream().filter(any -> !any.isEmpty()).toList();
        List<Stones> boards = played.isEmpty() ? all : played;
        if (boards.isEmpty()) {
            throw new RecordException(TEXT.get("noBoard"));
        }
        Layout first = boards.get(0).layout();
        // Nothing tells any other empty grid from a table or squared paper.
        if (played.isEmpty() && (first.columns() != first.rows() || first.columns() < Position.DEFAULT_SIZE)) {
            throw new RecordException(TEXT.get("noStones", first.columns(), first.rows()));
        }
        return boards.stream()
                .filter(any ->
                        any.layout().grid().area() >= THUMBNAIL * first.grid().area())
                .toList();
    }
}
