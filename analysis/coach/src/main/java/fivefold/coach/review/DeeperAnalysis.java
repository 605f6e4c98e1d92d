package fivefold.coach.review;

import fivefold.game.study.Candidate;
import fivefold.game.study.Judgement;
import fivefold.game.study.Score;
import fivefold.study.review.ReviewedGame;
import fivefold.study.review.Thresholds;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a long analysis has found in one position of a reviewed game.
 *
 * @param plies the moves that lead to the position
 * @param best the best line there
 */
public record DeeperAnalysis(int plies, Candidate best) {
    /** Of the move that leads here and the one that follows, those whose judgements this contradicts. */
    public List<Integer> contradictedIn(ReviewedGame game) {
        return IntStream.of(plies + 1, plies)
                .filter(ply -> best.isScored() && game.isGraded(ply) && contradicts(game, ply))
                .boxed()
                .toList();
    }

    private boolean contradicts(ReviewedGame game, int ply) {
        Judgement judgement = game.judgement(ply);
        if (judgement == null) {
            return false;
        }
        boolean follows = ply > plies;
        Score old = (follows ? judgement.best() : judgement.played()).score();
        Score now = follows ? best.score() : best.score().negated();
        boolean proven = now instanceof Score.Proven;
        if (old instanceof Score.Proven
                || (!proven && best.depth() <= judgement.effort().depth())) {
            return false;
        }
        return Math.abs(now.winRate() - old.winRate()) >= (proven ? Thresholds.HOPELESS : Thresholds.INACCURACY)
                || (judgement.isFault() && (proven || (follows && best.move().equals(game.move(ply)))));
    }
}
