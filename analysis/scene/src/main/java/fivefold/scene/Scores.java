package fivefold.scene;

import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.study.text.ScoreWords;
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
 * @param everyPoint whether the survey is what the user is looking at
 */
public record Scores(
        Side toMove,
        Perspective perspective,
        @Nullable Evaluation deep,
        @Nullable Evaluation survey,
        boolean everyPoint) {
    private static final int FEW = 5;

    public static Scores none(Side toMove) {
        return new Scores(toMove, Perspective.BLACK, null, null, false);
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

    public List<Candidate> bestFew() {
        Evaluation main = main();
        return main == null ? List.of() : main.limitedTo(FEW).lines();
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
        return Stream.concat(Stream.ofNullable(main()), Stream.ofNullable(survey))
                .flatMap(evaluation -> evaluation.lines().stream())
                .filter(line -> line.move().equals(point))
                .findFirst()
                .orElse(null);
    }

    /** The side that the shown figures are for. */
    public Side side() {
        return perspective.side(toMove);
    }

    public Score shown(Candidate line) {
        return perspective.view(line.score(), toMove);
    }

    /** The shortest form of a line's score: "64", "W7" or "W7?". */
    public String figure(Candidate line) {
        Score score = shown(line);
        if (!line.isScored()) {
            return "?";
        }
        return score instanceof Score.Estimate ? Integer.toString(ScoreWords.percent(score)) : ScoreWords.score(score);
    }
}
