package fivefold.coach.retry;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.game.review.ReviewWords;
import fivefold.game.review.ReviewedGame;
import fivefold.game.review.Summary;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.text.Messages;
import java.util.List;
import java.util.stream.Stream;

/** A player's way through their faults in one game. It is a value: each step gives the next state. */
public record Retry(List<Exercise> left, int total, int unaided, Stage stage, String message) {
    private static final Messages TEXT = Messages.of(Retry.class);

    /** What is awaited. */
    public enum Stage {
        ASKING,
        JUDGING,
        SOLVED,
        FINISHED
    }

    public static Retry of(ReviewedGame game, Side side) {
        List<Exercise> all = new Summary(game)
                .faultsOf(side).stream()
                        .map(ply -> new Exercise(game, ply))
                        .filter(exercise -> {
                            Point better = exercise.fault().best().first();
                            return better != null && exercise.position().isFree(better);
                        })
                        .toList();
        return begin(all, all.size(), 0);
    }

    private static Retry begin(List<Exercise> left, int total, int unaided) {
        return left.isEmpty()
                ? new Retry(left, total, unaided, Stage.FINISHED, TEXT.get("finished", unaided, total))
                : new Retry(left, total, unaided, Stage.ASKING, left.get(0).task());
    }

    /** The present one; there is none once the retry is finished. */
    public Exercise exercise() {
        return left.get(0);
    }

    /** Such as "Fault 2 of 5, move 14". */
    public String heading() {
        return left.isEmpty()
                ? TEXT.get("heading.end")
                : TEXT.get("heading", total - left.size() + 1, total, exercise().ply());
    }

    public boolean canHint() {
        return stage == Stage.ASKING && exercise().hints() < Exercise.HINTS;
    }

    public Retry hinted() {
        Exercise hinted = exercise().hinted();
        return with(hinted, Stage.ASKING, hinted.hint());
    }

    /** Goes on to the next fault, whether or not this one was solved. */
    public Retry next() {
        return begin(left.subList(1, left.size()), total, unaided);
    }

    /** A move that is known already is answered at once. Any other leaves the retry waiting for {@link #judged}. */
    public Retry trying(Move move) {
        if (move.equals(exercise().answer())) {
            return solved(TEXT.get("found.best", move));
        }
        if (!(move instanceof Point point) || exercise().failed().contains(point)) {
            return with(
                    exercise(),
                    Stage.ASKING,
                    TEXT.get(move.equals(exercise().game().move(exercise().ply())) ? "same" : "again", move));
        }
        return waiting(move);
    }

    public Retry waiting(Move move) {
        return with(exercise(), Stage.JUDGING, TEXT.get("judging", move));
    }

    public Retry judged(Point move, Judgement attempt) {
        if (Exercise.passes(attempt)) {
            return solved(TEXT.get("found.equal", move, exercise().answer()));
        }
        return with(exercise().failing(move), Stage.ASKING, TEXT.get("failed", move, objection(move, attempt)));
    }

    /** For when the engine could not judge a move. */
    public Retry unjudged() {
        return with(exercise(), Stage.ASKING, exercise().task());
    }

    /** Why a move fails, without giving the answer away. */
    private String objection(Point move, Judgement attempt) {
        Reason reason = attempt.reason();
        if (reason != null && attempt.played().isLost()) {
            return ReviewWords.cause(exercise().position(), move, reason);
        }
        return attempt.best().isWon()
                ? TEXT.get("objection.noWin")
                : TEXT.get("objection.loss", Math.round(100 * attempt.loss()));
    }

    private Retry solved(String praise) {
        boolean alone =
                exercise().equals(new Exercise(exercise().game(), exercise().ply()));
        return new Retry(left, total, unaided + (alone ? 1 : 0), Stage.SOLVED, praise);
    }

    private Retry with(Exercise present, Stage next, String said) {
        return new Retry(
                Stream.concat(Stream.of(present), left.stream().skip(1)).toList(), total, unaided, next, said);
    }
}
