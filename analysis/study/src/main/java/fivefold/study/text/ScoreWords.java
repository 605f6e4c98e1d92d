package fivefold.study.text;

import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;

/** Scores in the user's language, shared by the window and the commands. */
public final class ScoreWords {
    private static final Messages TEXT = Messages.of(ScoreWords.class);

    private ScoreWords() {}

    /** A win rate such as "64 %". Only a proven result reads 0 or 100. */
    public static String winRate(Score score) {
        return TEXT.get("score.percent", percent(score));
    }

    /** An estimated chance from 0 to 1, which is never shown as certain or as impossible. */
    public static String chance(double share) {
        return winRate(new Score.Estimate(0, share));
    }

    /** The figure of {@link #winRate} alone. */
    public static int percent(Score score) {
        int percent = (int) Math.round(score.winRate() * 100);
        return score instanceof Score.Proven ? percent : Math.max(1, Math.min(99, percent));
    }

    /** "+144"; "W7" and "L4" for a proven result with the plies to the five; "W7?" and "L?" for a claimed one. */
    public static String score(Score score) {
        if (score instanceof Score.Proven proven) {
            return TEXT.get(proven.isWin() ? "score.win" : "score.loss", Math.abs(proven.plies()));
        }
        if (score instanceof Score.Claimed claim) {
            return TEXT.get(
                    "score.claimed",
                    TEXT.get(claim.isWin() ? "score.win" : "score.loss", claim.plies() == 0 ? "" : claim.plies()));
        }
        return TEXT.get("score.estimate", score.value());
    }

    /** The {@link #winRate} of an estimate, and the {@link #score} of a forced result. */
    public static String value(Score score) {
        return score instanceof Score.Estimate ? winRate(score) : score(score);
    }

    /** Such as "Rapfi claims that Black wins in 7", for a score that is seen from {@code side}. */
    public static String claim(Score.Claimed claim, Side side) {
        return TEXT.get(
                claim.plies() == 0 ? "claim" : "claim.plies",
                claimant(claim),
                Words.of(claim.isWin() ? side : side.opponent()),
                claim.plies());
    }

    /** Says what the question mark in a {@link #score} means. */
    public static String claimKey(Score.Claimed claim) {
        return TEXT.get("claim.key", claimant(claim));
    }

    /** The name of the engine that makes a claim, on one line. */
    public static String claimant(Score.Claimed claim) {
        return claim.engine().isBlank()
                ? TEXT.get("claim.nameless")
                : claim.engine().replaceAll("\\p{Cc}", " ");
    }
}
