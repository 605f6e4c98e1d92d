package fivefold.records.files;

import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.study.edit.AssumedRule;
import java.util.regex.Pattern;

/** Settles the rule of a game whose file names none: by the site that it was played on, or else by the game itself. */
public final class SourceRule {
    private static final Pattern PLAYOK = Pattern.compile("playok|kurnik", Pattern.CASE_INSENSITIVE);

    private SourceRule() {}

    public static Chapter settled(Chapter game) {
        if (!game.ruleAssumed() || !isFromPlayOk(game)) {
            return AssumedRule.corrected(game);
        }
        // The site has one rule for Gomoku. Only its old Renju records offer fifth moves.
        Rule rule = game.info().opening().offers().isEmpty() ? Rule.STANDARD : Rule.RENJU;
        return AssumedRule.statedIfLossless(rule, game);
    }

    /** It may have been saved in another format since. */
    private static boolean isFromPlayOk(Chapter game) {
        return PLAYOK.matcher(game.info().get(GameInfo.Tag.SITE)).find()
                || game.extras().fields().containsKey("playok:gametype");
    }
}
