package fivefold.session.analysis;

import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.scene.Scores;
import fivefold.study.text.ScoreWords;
import java.util.OptionalDouble;

/**
 * The words above the table.
 *
 * @param verdict whose win rate is shown, and what it is
 * @param effort the depth, nodes and speed behind it, after the chance of a draw or, for a claim, the engine's name
 */
public record EvaluationSummary(String verdict, String effort) {
    private static final Messages TEXT = Messages.of(EvaluationSummary.class);

    public static EvaluationSummary of(Position position, Scores scores, OptionalDouble draw, AnalysisState activity) {
        boolean analysing = activity == AnalysisState.RUNNING;
        Outcome outcome = position.outcome();
        if (outcome != null) {
            return new EvaluationSummary(Words.of(outcome.result()), TEXT.get("over"));
        }
        Evaluation evaluation = scores.main();
        Candidate best = scores.best();
        if (evaluation == null || best == null) {
            return new EvaluationSummary(
                    "", TEXT.get(!analysing ? Ids.of(activity) : evaluation == null ? "thinking" : "noMove"));
        }
        if (!best.isScored()) {
            return new EvaluationSummary(TEXT.get("unscored", best.move()), TEXT.get("unscored.why"));
        }
        String effort = TEXT.get("effort", evaluation.depth(), count(evaluation.nodes()));
        long millis = evaluation.time().toMillis();
        if (!analysing) {
            effort = TEXT.get("effort.stopped", effort);
        } else if (millis > 0) {
            effort = TEXT.get("effort.speed", effort, count(evaluation.nodes() * 1000 / millis));
        }
        if (best.score() instanceof Score.Claimed claim) {
            effort = TEXT.get("effort.claimed", ScoreWords.claimant(claim), effort);
        }

        if (draw.isPresent()) {
            effort = TEXT.get("effort.draw", ScoreWords.chance(draw.getAsDouble()), effort);
        }
        return new EvaluationSummary(verdict(best, scores), effort);
    }

    private static String verdict(Candidate best, Scores scores) {
        return best.score() instanceof Score.Estimate
                ? TEXT.get("verdict.estimate", Words.of(scores.side()), ScoreWords.winRate(scores.shown(best)))
                : ScoreWords.score(best.score(), scores.toMove());
    }

    private static String count(long number) {
        return TEXT.get("count", number, number / 1e3, number / 1e6);
    }
}
