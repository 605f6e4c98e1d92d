package fivefold.study.text;

import fivefold.game.Side;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import java.util.List;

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

    /**
     * "+144" for an estimate. A forced result names its winner: "Black wins in 7", with the plies to the five, and with a
     * question mark if it is only claimed.
     *
     * @param side from which the score is seen
     */
    public static String score(Score score, Side side) {
        return score instanceof Score.Estimate
                ? TEXT.get("score.estimate", score.value())
                : forced("result", score, side);
    }

    /** The {@link #winRate} of an estimate, and the {@link #score} of a forced result. */
    public static String value(Score score, Side side) {
        return score instanceof Score.Estimate ? winRate(score) : score(score, side);
    }

    /** A forced result in two lines that fit on a point, such as "Black" and "in 7". */
    public static List<String> onPoint(Score forced, Side side) {
        return forced("point", forced, side).lines().toList();
    }

    /** Who wins by a proven or claimed result that is seen from {@code side}. */
    public static Side winner(Score forced, Side side) {
        return forced.value() > 0 ? side : side.opponent();
    }

    private static String forced(String form, Score score, Side side) {
        String winner = Words.of(winner(score, side));
        return score instanceof Score.Claimed claim
                ? TEXT.get(form + ".claimed", winner, claim.plies())
                : TEXT.get(form + ".proven", winner, Math.abs(((Score.Proven) score).plies()));
    }

    /** Such as "Rapfi claims that Black wins in 7", for a score that is seen from {@code side}. */
    public static String claim(Score.Claimed claim, Side side) {
        return TEXT.get(
                claim.plies() == 0 ? "claim" : "claim.plies",
                claimant(claim),
                Words.of(winner(claim, side)),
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
