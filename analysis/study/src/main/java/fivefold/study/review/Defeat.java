package fivefold.study.review;

import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Score;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a decided game was lost.
 *
 * @param ply the move after which it could not be saved; 0 if it was lost from the start
 * @param provenFrom the move from which on that is proven, which may be a later one; -1 if there is none
 */
public record Defeat(Side loser, int ply, int provenFrom) {
    /** Null unless the final position is proven lost, or is hopeless for the side that the record says lost. */
    public static @Nullable Defeat of(ReviewedGame game) {
        Side loser = loserOf(game);
        if (loser == null) {
            return null;
        }
        int last = game.length() - (game.mover(game.length()) == loser ? 0 : 1);
        boolean proven = game.judged(game.length()).played().score() instanceof Score.Proven;
        return new Defeat(
                loser,
                lastChance(game, last, Defeat::isHopeless),
                proven ? lastChance(game, last, score -> score instanceof Score.Proven && isHopeless(score)) : -1);
    }

    public boolean isProven() {
        return ply == provenFrom;
    }

    private static @Nullable Side loserOf(ReviewedGame game) {
        if (game.length() == 0 || game.plies().anyMatch(ply -> game.judgement(ply) == null)) {
            return null;
        }
        Score last = game.judged(game.length()).played().score();
        Side mover = game.mover(game.length());
        Side loser = last.winRate() < 0.5 ? mover : mover.opponent();
        Result result = game.info().result();
        boolean recorded = result == Result.wonBy(loser.opponent());
        if (last instanceof Score.Proven) {
            return recorded || result == null || game.before(game.length() + 1).outcome() != null ? loser : null;
        }
        return recorded && isHopeless(game.scoreAfter(game.length(), loser)) ? loser : null;
    }

    /** Going back over the loser's moves, the first that was not made in a lost position, or else the opening's end. */
    private static int lastChance(ReviewedGame game, int last, Predicate<Score> lost) {
        int ply = last;
        while (game.isGraded(ply) && lost.test(game.judged(ply).best().score())) {
            ply -= 2;
        }
        return Math.max(ply, Math.min(game.placed(), game.length()));
    }

    /** Another engine's word never names the losing move. */
    private static boolean isHopeless(Score score) {
        return !(score instanceof Score.Claimed) && Thresholds.isHopeless(score);
    }
}
