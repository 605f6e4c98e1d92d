package fivefold.database.games;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import org.jspecify.annotations.Nullable;

/**
 * What lists, filters and profiles need of a stored game.
 *
 * @param eventWords folded, for comparing
 * @param opener the colour of the player who placed the opening, if one did
 * @param firstMoves up to three, and none if the game begins from a set-up
 */
public record GameRow(
        int id,
        Name black,
        Name white,
        @Nullable Integer blackRating,
        @Nullable Integer whiteRating,
        String event,
        String eventWords,
        String date,
        @Nullable Result result,
        Rule rule,
        int size,
        @Nullable Opening opening,
        @Nullable Side opener,
        String firstMoves,
        int plies) {
    /** A player's name as it was written, and its {@code words} as they are compared. */
    public record Name(String text, String words) {
        public static Name of(String text) {
            return new Name(text.strip(), GameEntry.wordsOf(text));
        }
    }

    public Name name(Side side) {
        return side == Side.BLACK ? black : white;
    }

    public @Nullable Integer rating(Side side) {
        return side == Side.BLACK ? blackRating : whiteRating;
    }
}
