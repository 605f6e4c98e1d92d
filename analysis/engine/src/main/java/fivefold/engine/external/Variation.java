package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an engine's variations safe to show. */
final class Variation {
    private static final Pattern LETTER_MOVE = Pattern.compile("(?i)\\b([a-v])([1-9]\\d?)\\b");

    private Variation() {}

    /** The points up to the first that is missing, taken or repeated. */
    static List<Point> playable(Position position, Stream<@Nullable Point> points) {
        Set<Point> line = new LinkedHashSet<>();
        for (Iterator<@Nullable Point> rest = points.iterator(); rest.hasNext(); ) {
            Point point = rest.next();
            if (point == null || !position.isFree(point) || !line.add(point)) {
                break;
            }
        }
        return List.copyOf(line);
    }

    /**
     * Engines disagree on which way up a move such as {@code h8} is written. The text counts if just one reading of it
     * can be played and begins with the known move; otherwise the variation is that move alone.
     */
    static List<Point> inText(Position position, Point move, String text) {
        int size = position.size();
        List<Point> written = LETTER_MOVE
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .filter(found -> found.group(1).charAt(0) - 'a' < size && Integer.parseInt(found.group(2)) <= size)
                .map(found -> Point.of(found.group(1).charAt(0) - 'a', Integer.parseInt(found.group(2)) - 1))
                .toList();
        List<List<Point>> readings = Arrays.stream(Symmetry.values())
                .map(view -> view.apply(written, size))
                .filter(line -> line.indexOf(move) == 0
                        && playable(position, line.stream().map(point -> point)).equals(line))
                .distinct()
                .toList();
        return readings.size() == 1 ? readings.get(0) : List.of(move);
    }
}
