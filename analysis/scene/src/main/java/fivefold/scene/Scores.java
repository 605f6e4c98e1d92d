package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one position's points, and how to show it.
 *
 * @param deep the best few moves, searched deeply
 * @param survey every point, usually searched less deeply
 * @param few how many of the best moves are shown
 * @param everyPoint whether the survey is what the user is looking at
 */
public record Scores(
        Side toMove,
        Perspective perspective,
        @Nullable Evaluation deep,
        @Nullable Evaluation survey,
        int few,
        boolean everyPoint) {
    public static final int USUAL_FEW = 5;

    public static Scores none(Side toMove) {
        return new Scores(toMove, Perspective.BLACK, null, null, 0, false);
    }

    /** The usual few lines of one search. */
    public static Scores of(Side toMove, Perspective perspective, Evaluation found) {
        return new Scores(toMove, perspective, found, null, USUAL_FEW, false);
    }

    /** The survey if that was asked for, or until the search of the best few has caught up with it. */
    public @Nullable Evaluation main() {
        if (deep == null || survey == null) {
            return deep == null ? survey : deep;
        }
        return everyPoint || !deep.supersedes(survey) ? survey : deep;
    }

    /** The lines to list: all of them, or the best few. */
    public List<Candidate> listed() {
        Evaluation main = main();
        return everyPoint && main != null ? main.lines() : bestFew();
    }

    /** Whether the point has a figure on the board, which other things then keep clear of. */
    boolean isListed(Point point) {
        return listed().stream().anyMatch(line -> line.move().equals(point));
    }

    /** The survey makes up the number, while the deepest search is one that was asked for fewer lines. */
    public List<Candidate> bestFew() {
        Set<Point> seen = new HashSet<>();
        return known().filter(line -> seen.add(line.move())).limit(few).toList();
    }

    /** The points that have a disc. */
    public Set<Point> bestPoints() {
        return bestFew().stream().map(Candidate::move).collect(Collectors.toSet());
    }

    public @Nullable Candidate best() {
        Evaluation main = main();
        return main == null ? null : main.best();
    }

    /** The line that begins at a point, from the main evaluation if that has one. */
    public @Nullable Candidate at(Point point) {
        return known().filter(line -> line.move().equals(point)).findFirst().orElse(null);
    }

    private Stream<Candidate> known() {
        Evaluation main = main();
        return Stream.concat(
                main == null ? Stream.empty() : main.lines().stream(),
                survey == null ? Stream.empty() : survey.lines().stream());
    }

    /** The side that the shown figures are for. */
    public Side side() {
        return perspective.side(toMove);
    }

    public Score shown(Candidate line) {
        return perspective.view(line.score(), toMove);
    }
}
