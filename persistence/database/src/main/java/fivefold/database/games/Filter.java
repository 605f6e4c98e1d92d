package fivefold.database.games;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.words.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which games to take. An empty text and a null let every game through.
 *
 * @param event words that its name holds
 * @param dates a year, a month or a day, or a range of them with either end open: {@code 2019..2021-06}
 */
public record Filter(
        Player player,
        String event,
        String dates,
        @Nullable Outcome result,
        @Nullable Rule rule,
        @Nullable Opening opening) {
    public static final Filter ALL = of(Player.named(""));

    /**
     * One of a game's two players.
     *
     * @param name a whole name, or else parts of names: the first of this player's, and the others of either player's
     * @param mine whether it is the user, under any of their names; {@code name} is then the opponent's
     * @param opener who placed the opening
     */
    public record Player(
            String name,
            boolean mine,
            @Nullable Side colour,
            @Nullable Opener opener) {
        public static Player named(String name) {
            return new Player(name, false, null, null);
        }

        public boolean isAnybody() {
            return !mine && name.isBlank();
        }
    }

    /** Who placed the opening. */
    public enum Opener {
        PLAYER,
        OPPONENT
    }

    /** How a game ended: for the player, or by colour. */
    public enum Outcome {
        WIN,
        LOSS,
        DRAW,
        BLACK,
        WHITE;

        Result resultFor(Side player) {
            return switch (this) {
                case WIN -> Result.wonBy(player);
                case LOSS -> Result.wonBy(player.opponent());
                case DRAW -> Result.DRAW;
                case BLACK -> Result.BLACK;
                case WHITE -> Result.WHITE;
            };
        }
    }

    public static Filter of(Player player) {
        return new Filter(player, "", "", null, null, null);
    }

    public Filter withName(String name) {
        return new Filter(
                new Player(name, player.mine, player.colour, player.opener), event, dates, result, rule, opening);
    }

    public static String words(Enum<?> openerOrOutcome) {
        return GameDatabase.TEXT.nameOf(openerOrOutcome);
    }

    /** Such as "Ann · As Black · 2021". */
    public String words() {
        return Stream.of(
                        player.mine ? GameDatabase.TEXT.get("mine") : "",
                        player.name.strip(),
                        player.colour == null ? "" : GameDatabase.TEXT.get("colour", Words.of(player.colour)),
                        player.opener == null ? "" : words(player.opener),
                        result == null ? "" : words(result),
                        dates.strip(),
                        event.strip(),
                        rule == null ? "" : Words.of(rule),
                        opening == null ? "" : Words.of(opening))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }
}
