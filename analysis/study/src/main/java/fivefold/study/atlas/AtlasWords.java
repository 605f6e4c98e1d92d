package fivefold.study.atlas;

import fivefold.game.Side;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;

/** The atlas's verdicts in the user's language. */
public final class AtlasWords {
    private static final Messages TEXT = Messages.of(AtlasWords.class);

    private AtlasWords() {}

    /** Such as "Black probably wins". */
    public static String of(AtlasVerdict verdict) {
        Side winner = verdict.winner();
        String certainty = Ids.of(verdict.certainty());
        return winner == null ? TEXT.get("even." + certainty) : TEXT.get("won." + certainty, Words.of(winner));
    }

    public static String blackWinRate(AtlasVerdict verdict) {
        return winRate(Side.BLACK, verdict);
    }

    public static String winRate(Side side, AtlasVerdict verdict) {
        return TEXT.get("percent", percentFor(side, verdict));
    }

    /** Only a proof reads 0 or 100, and an even game is never rounded up to a win. */
    public static int percentFor(Side side, AtlasVerdict verdict) {
        int percent = (int) Math.round(100.0 * verdict.valueFor(side) / AtlasVerdict.WHOLE);
        int most = (verdict.winner() == null ? AtlasVerdict.LEADING : AtlasVerdict.WHOLE) / 100 - 1;
        return verdict.isProven() ? percent : Math.max(100 - most, Math.min(most, percent));
    }

    /** The verdict, with its win rate if it is an estimate. */
    public static String sentence(AtlasVerdict verdict) {
        return TEXT.get(verdict.isProven() ? "sentence.proven" : "sentence", of(verdict), blackWinRate(verdict));
    }
}
