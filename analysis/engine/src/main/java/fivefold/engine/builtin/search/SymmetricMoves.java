package fivefold.engine.builtin.search;

import fivefold.engine.Request;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Candidate;
import fivefold.game.symmetry.Symmetries;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The moves that the symmetry of a search's root makes the same. One of them is searched, and stands for all. */
final class SymmetricMoves {
    /** Players put the first stones above the centre and to its right. */
    private static final Comparator<Point> CUSTOM =
            Comparator.comparingInt(Point::row).thenComparingInt(Point::column);

    private final List<Symmetry> symmetries;
    private final int size;
    private final Request request;

    SymmetricMoves(Position position, Request request) {
        this.symmetries = Symmetries.of(position);
        this.size = position.size();
        this.request = request;
    }

    /** Whether this is the one to search, of the same moves that the request allows. */
    boolean isFirst(Point move) {
        for (Symmetry symmetry : symmetries) {
            Point image = symmetry.apply(move, size);
            if (CUSTOM.compare(image, move) > 0 && request.allows(image)) {
                return false;
            }
        }
        return true;
    }

    /** The line, and then its images for the same moves that the request allows. */
    Stream<Candidate> withImages(Candidate line) {
        Set<Point> seen = new HashSet<>();
        return symmetries.stream()
                .map(symmetry -> line.transformed(symmetry, size))
                .filter(image -> request.allows(image.move()) && seen.add(image.move()));
    }
}
