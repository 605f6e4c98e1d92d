package fivefold.coach.review;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a position stands for the side to move, by one line.
 *
 * @param moves begin with the move that has the score; none if there is no move to make
 * @param depth in plies; for a proof it means nothing
 */
record Assessment(Score score, List<Point> moves, int depth) {
    static final Score EVEN = new Score.Estimate(0, 0.5);

    static Assessment of(Candidate line) {
        return new Assessment(rounded(line.score()), line.pv(), line.depth());
    }

    static Assessment won(List<? extends Move> line) {
        return new Assessment(new Score.Proven(line.size()), pointsOf(line), 0);
    }

    /** As far as the first pass. */
    static List<Point> pointsOf(List<? extends Move> line) {
        return line.stream()
                .takeWhile(Point.class::isInstance)
                .map(Point.class::cast)
                .toList();
    }

    /** A move that has ended the game. */
    static Assessment ending(Side mover, Move move, Outcome outcome) {
        Score score = outcome.result() == Result.DRAW
                ? EVEN
                : new Score.Proven(outcome.result() == Result.wonBy(mover) ? 1 : -1);
        return new Assessment(score, move instanceof Point point ? List.of(point) : List.of(), 1);
    }

    boolean isProven() {
        return score instanceof Score.Proven;
    }

    boolean isWon() {
        return score instanceof Score.Proven proven && proven.isWin();
    }

    boolean isClaimedWon() {
        return score instanceof Score.Claimed claim && claim.isWin();
    }

    boolean isLost() {
        return isProven() && !isWon();
    }

    @Nullable
    Point move() {
        return moves.isEmpty() ? null : moves.get(0);
    }

    /** The same line one ply earlier, for the side that made this move. A pass is left out of the moves. */
    Assessment reachedBy(Move move) {

        Stream<Point> first = move instanceof Point point ? Stream.of(point) : Stream.empty();
        return new Assessment(
                rounded(score.beforeReply()),
                Stream.concat(first, moves.stream()).toList(),
                depth + 1);
    }

    /** More digits would only lengthen the record. */
    private static Score rounded(Score score) {
        return score instanceof Score.Estimate
                ? new Score.Estimate(score.value(), Math.round(score.winRate() * 1e4) / 1e4)
                : score;
    }
}
