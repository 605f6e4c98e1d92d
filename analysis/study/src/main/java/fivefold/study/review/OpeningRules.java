package fivefold.study.review;

import fivefold.game.Move;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.PlayLog;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What the tournament opening rules have in common, whatever their names' spelling. */
public final class OpeningRules {
    private static final Pattern FREE = Pattern.compile("|free.*|none|no|-");
    private static final Pattern THREE_STONES = Pattern.compile(".*(swap|\\bpro\\b|longpro).*");
    private static final int OPENING = 3;
    static final int UP_TO_THE_FIFTH = 5;

    private OpeningRules() {}

    /** How many moves of a chapter were placed under its opening rule, to balance the game and not to win it. */
    public static int movesPlaced(Chapter chapter) {
        OpeningPlay play = chapter.info().opening();
        int lastSwap = play.swaps().stream().max(Comparator.naturalOrder()).orElse(0);
        return Math.max(
                Math.max(addsTwo(chapter.info()) ? UP_TO_THE_FIFTH : 0, lastSwap),
                stonesPlaced(play, chapter.start().rule()) - chapter.start().stoneCount());
    }

    /**
     * The same, but one of the 26 openings always counts. Renju players choose those for a fair game, even where the record
     * names no rule, and a review would call all but Black's sure wins blunders.
     */
    static int movesUngraded(Chapter chapter, List<Move> moves) {
        boolean named = chapter.start().rule() == Rule.RENJU && Opening.of(chapter.start(), moves) != null;
        return Math.max(movesPlaced(chapter), named ? OPENING : 0);
    }

    /** Whether the second player of a game that was played here chose to add two stones. */
    public static boolean addsTwo(PlayLog log) {
        return log.choices().stream().anyMatch(choice -> choice.word().equals("add-two"));
    }

    static boolean addsTwo(GameInfo info) {
        PlayLog log = info.play();
        return info.opening().twoAdded() || (log != null && addsTwo(log));
    }

    private static int stonesPlaced(OpeningPlay play, Rule rule) {
        String name = play.rule().strip().toLowerCase(Locale.ROOT);
        if (!play.offers().isEmpty()) {
            return UP_TO_THE_FIFTH;
        }
        if (FREE.matcher(name).matches()) {
            return 0;
        }
        boolean renjuRule = rule == Rule.RENJU || name.matches(".*(rif|yamaguchi|soo?syrv|sosorv|tara).*");
        return renjuRule && !THREE_STONES.matcher(name).matches() ? UP_TO_THE_FIFTH : OPENING;
    }
}
