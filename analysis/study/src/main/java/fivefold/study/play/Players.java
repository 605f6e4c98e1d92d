package fivefold.study.play;

import fivefold.game.Side;
import fivefold.game.play.OpeningRule;
import fivefold.game.study.Chapter;
import fivefold.game.study.OpeningPlay;
import fivefold.study.review.OpeningRules;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a record tells of its players beyond their names. */
public final class Players {
    /** As PlayOK's tags, a sheet's columns and SGF's ranks are kept. */
    private static final Pattern RATING_FIELD =
            Pattern.compile("\\w+:(?:(b)(?:lack)?|w(?:hite)?)[ _-]?(?:elo|rating|r)", Pattern.CASE_INSENSITIVE);

    private static final Pattern RATING = Pattern.compile("\\d{3,4}");

    private Players() {}

    /** Null unless the source gave a number; a rank such as "3d" is none. */
    public static @Nullable Integer ratingOf(Chapter game, Side side) {
        for (Map.Entry<String, String> field : game.extras().fields().entrySet()) {
            Matcher name = RATING_FIELD.matcher(field.getKey());
            String value = field.getValue().strip();
            if (name.matches()
                    && (name.group(1) != null) == (side == Side.BLACK)
                    && RATING.matcher(value).matches()) {
                return Integer.valueOf(value);
            }
        }
        return null;
    }

    /** The colour that the player who placed the opening ended up with; null if each placed only their own stones. */
    public static @Nullable Side openerOf(Chapter game) {
        OpeningPlay play = game.info().opening();
        OpeningRule rule = OpeningRule.find(play.rule());
        if (OpeningRules.movesPlaced(game) == 0 || rule == OpeningRule.PRO || rule == OpeningRule.LONG_PRO) {
            return null;
        }
        return play.swaps().size() % 2 == 0 ? Side.BLACK : Side.WHITE;
    }
}
