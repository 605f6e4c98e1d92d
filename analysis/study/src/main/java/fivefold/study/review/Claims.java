package fivefold.study.review;

import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Judgement;
import fivefold.game.study.Reason;
import fivefold.game.study.Score;
import java.util.EnumSet;
import java.util.Set;

/** Turns the forced results that come from outside Fivefold into claims. */
public final class Claims {
    /** The built-in engine's name. In a file, a forced result under any other name is a claim unless it says more. */
    public static final String OWN_ENGINE = "Fivefold";

    private static final Set<Reason.Kind> SOLVED_LOSSES = EnumSet.of(
            Reason.Kind.FORBIDDEN,
            Reason.Kind.FOUR_IGNORED,
            Reason.Kind.THREE_IGNORED,
            Reason.Kind.BLOCK_FORBIDDEN,
            Reason.Kind.ALLOWS_FOURS,
            Reason.Kind.ALLOWS_THREATS,
            Reason.Kind.LOSES_SOONER);
    private static final Set<Reason.Kind> SOLVED_WINS =
            EnumSet.of(Reason.Kind.MISSES_FIVE, Reason.Kind.MISSES_FOURS, Reason.Kind.MISSES_THREATS);

    private Claims() {}

    /** A forced result as this engine's claim, and an estimate as it is. */
    public static Score by(String engine, Score score) {
        if (score instanceof Score.Proven proven) {
            return new Score.Claimed(engine, proven.isWin(), Math.abs(proven.plies()));
        }
        return score instanceof Score.Claimed claim ? new Score.Claimed(engine, claim.isWin(), claim.plies()) : score;
    }

    /** The evaluation under this engine's name, with every forced result as its claim. */
    public static Evaluation by(String engine, Evaluation found) {
        return new Evaluation(
                engine,
                found.depth(),
                found.nodes(),
                found.time(),
                found.lines().stream()
                        .map(line -> new Candidate(
                                line.pv(), by(engine, line.score()), line.depth(), line.visits(), line.policy()))
                        .toList());
    }

    /**
     * A stored judgement with these scores in place of its own. A reason that only the solver gives shows that a result
     * was proven after all. Whatever else the judgement concluded from a result that is now a claim is withdrawn.
     */
    public static Judgement rescored(Judgement stored, Score best, Score played) {
        Reason reason = stored.reason();
        Reason.Kind kind = reason == null ? null : reason.kind();
        Judgement.Line bestLine = SOLVED_WINS.contains(kind)
                ? stored.best()
                : new Judgement.Line(best, stored.best().moves());
        Judgement.Line playedLine = SOLVED_LOSSES.contains(kind)
                ? stored.played()
                : new Judgement.Line(played, stored.played().moves());
        boolean lossClaimed = playedLine.score() instanceof Score.Claimed;
        boolean withdrawn = (kind == Reason.Kind.ALLOWS_WIN && lossClaimed)
                || (kind == Reason.Kind.MISSES_WIN && bestLine.score() instanceof Score.Claimed);
        return new Judgement(
                stored.grade(),
                stored.losing() && !lossClaimed,
                bestLine,
                playedLine,
                withdrawn ? null : reason,
                stored.effort(),
                stored.options());
    }
}
