package fivefold.study.proof;

import fivefold.game.Position;
import fivefold.game.study.Rating;
import fivefold.game.study.Score;
import fivefold.game.study.Signpost;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a move's signpost says that it wins or loses, and how soon: as a rating, or as board text such as "W7". Either is
 * for the side that makes the move, and counts that move. Both are claims.
 */
public final class Distances {
    private static final Pattern AT_END = Pattern.compile("(?:^| )([WL])([1-9]\\d{0,2})$");
    private static final int MOST_PLIES = Position.MAX_SIZE * Position.MAX_SIZE;

    private Distances() {}

    /** With 0 plies it gives no distance. As in a Yixin database, the score counts only the plies after the move. */
    public static Rating rating(boolean wins, int plies) {
        Rating.Verdict verdict = wins ? Rating.Verdict.WIN : Rating.Verdict.LOSS;
        return plies == 0
                ? new Rating(verdict, 0, 0, Rating.Bound.NONE)
                : new Rating(verdict, (wins ? 1 : -1) * (Score.WIN + 1 - plies), 0, Rating.Bound.EXACT);
    }

    /** Null unless the rating is a win or a loss. */
    public static Score.@Nullable Claimed claimOf(@Nullable Rating rating) {
        if (rating == null || (rating.verdict() != Rating.Verdict.WIN && rating.verdict() != Rating.Verdict.LOSS)) {
            return null;
        }
        int plies = Score.WIN + 1 - Math.abs(rating.score());
        return new Score.Claimed(
                "", rating.verdict() == Rating.Verdict.WIN, plies > 0 && plies <= MOST_PLIES ? plies : 0);
    }

    /** Null unless the board text ends in a distance. */
    public static Score.@Nullable Claimed claimOf(String text) {
        if (text.isEmpty() || !Character.isDigit(text.charAt(text.length() - 1))) {
            return null;
        }
        Matcher distance = AT_END.matcher(text);
        return distance.find()
                ? new Score.Claimed("", distance.group(1).equals("W"), Integer.parseInt(distance.group(2)))
                : null;
    }

    /** What the rating claims, or else the text. */
    public static Score.@Nullable Claimed claimOf(Signpost signpost) {
        Score.Claimed rated = claimOf(signpost.rating());
        return rated != null ? rated : claimOf(signpost.text());
    }

    /** The board text without the win or loss at its end, if it has one. */
    public static String withoutDistance(String text) {
        return AT_END.matcher(text).replaceFirst("");
    }

    /** The board text with the rating's win or loss at its end, in place of any that was written there before. */
    public static String textWithRating(Signpost signpost) {
        Score.Claimed claim = claimOf(signpost.rating());
        if (claim == null) {
            return signpost.text();
        }
        String distance = (claim.isWin() ? "W" : "L") + (claim.plies() == 0 ? "" : claim.plies());
        String text = withoutDistance(signpost.text());
        return text.isBlank() || text.equals(distance) ? distance : text + " " + distance;
    }

    /** Whether {@link #textWithRating} tells all that the rating does. */
    public static boolean fitsText(Rating rating) {
        Score.Claimed claim = claimOf(rating);
        return claim != null && rating.equals(rating(claim.isWin(), claim.plies()));
    }
}
