package fivefold.game.study;

import org.jspecify.annotations.Nullable;

/**
 * What stands on a move's point while the position before the move is on the board.
 *
 * @param text the board text: a short label such as "a" or "c6"; may be empty
 * @param marked whether the author singled the move out, as RenLib's "mark" does
 * @param rating what a table of positions says of the move, or null
 */
public record Signpost(
        String text, boolean marked, @Nullable Rating rating) {
    /** No text, no mark and no rating. */
    public static final Signpost NONE = new Signpost("", false, null);

    /** A copy with another board text; "" removes it. */
    public Signpost withText(String other) {
        return new Signpost(other, marked, rating);
    }

    /** A copy with the author's mark set or cleared. */
    public Signpost withMarked(boolean isMarked) {
        return new Signpost(text, isMarked, rating);
    }

    /** A copy with another rating; null removes it. */
    public Signpost withRating(@Nullable Rating other) {
        return new Signpost(text, marked, other);
    }
}
