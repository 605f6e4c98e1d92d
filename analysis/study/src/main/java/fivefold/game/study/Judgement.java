package fivefold.game.study;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A review's findings on one move. Both scores are for the side that made it.
 *
 * @param grade null for a stone that was placed under an opening rule
 * @param losing whether the move turned a game that could be held into a proven loss
 * @param best its moves begin with the best move, and are none if there was no move to make
 * @param played its moves begin with the opponent's reply
 * @param reason only a fault has one
 * @param effort the engine and the time behind the findings
 * @param options for the fourth and fifth move under an opening rule with offers, the moves that were weighed, each with
 *     its score for the side that makes it; otherwise none
 */
public record Judgement(
        @Nullable Grade grade,
        boolean losing,
        Line best,
        Line played,
        @Nullable Reason reason,
        Effort effort,
        List<Line> options) {
    /** Copies the options. */
    public Judgement {
        options = List.copyOf(options);
    }

    /** The findings on a move that has no options. */
    public Judgement(
            @Nullable Grade grade, boolean losing, Line best, Line played, @Nullable Reason reason, Effort effort) {
        this(grade, losing, best, played, reason, effort, List.of());
    }

    /**
     * A score, and the moves that it rests on.
     *
     * @param score for the side that made the judged move, whoever begins the line
     * @param moves of both sides in turn; may be empty
     */
    public record Line(Score score, List<Point> moves) {
        /** Copies the moves. */
        public Line {
            moves = List.copyOf(moves);
        }

        /** Whether a win is proven. No estimate or claim counts. */
        public boolean isWon() {
            return score instanceof Score.Proven proven && proven.isWin();
        }

        /** Whether a loss is proven. No estimate or claim counts. */
        public boolean isLost() {
            return score instanceof Score.Proven proven && !proven.isWin();
        }

        /** The move that begins the line, or null if it has none. */
        public @Nullable Point first() {
            return moves.isEmpty() ? null : moves.get(0);
        }

        private Line transformed(Symmetry symmetry, int size) {
            return new Line(score, symmetry.apply(moves, size));
        }
    }

    /**
     * Who judged, and how thoroughly.
     *
     * @param engine its name, for people; never a command to run
     * @param timeAMove what the whole review was given for each move
     * @param searchTime what each search for this move was given
     * @param depth in plies, at which the two moves were compared
     * @param provisional whether the review stopped before it had decided where to look deeper
     */
    public record Effort(String engine, Duration timeAMove, Duration searchTime, int depth, boolean provisional) {}

    /** Whether the move has a grade, and that is an inaccuracy or worse. */
    public boolean isFault() {
        return grade != null && grade.isFault();
    }

    /** The win rate that the move gave up, from 0 to 1. A win that was not disproved has not been given up. */
    public double loss() {
        boolean win = best.isWon() || (best.score instanceof Score.Claimed claim && claim.isWin());
        return win && !isFault() ? 0 : Math.max(0, best.score.winRate() - played.score.winRate());
    }

    /** The same findings with other options. */
    public Judgement withOptions(List<Line> others) {
        return new Judgement(grade, losing, best, played, reason, effort, others);
    }

    /** Every point that is named. */
    public List<Point> points() {
        return Stream.concat(
                        Stream.of(best.moves, played.moves, reason == null ? List.<Point>of() : reason.points()),
                        options.stream().map(Line::moves))
                .flatMap(List::stream)
                .toList();
    }

    Judgement transformed(Symmetry symmetry, int size) {
        return new Judgement(
                grade,
                losing,
                best.transformed(symmetry, size),
                played.transformed(symmetry, size),
                reason == null ? null : new Reason(reason.kind(), symmetry.apply(reason.points(), size)),
                effort,
                options.stream().map(line -> line.transformed(symmetry, size)).toList());
    }
}
