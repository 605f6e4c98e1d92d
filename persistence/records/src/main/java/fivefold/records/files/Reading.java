package fivefold.records.files;

import fivefold.game.Position;
import fivefold.game.Rule;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * The user's say in how a file is read.
 *
 * @param preferredRule for a record that names none
 * @param preferredSize for bare moves
 * @param encoding of the file's text; null to detect it
 * @param salvage whether a damaged file gives what can be read of it, instead of a fault
 */
public record Reading(
        Rule preferredRule, int preferredSize, @Nullable Charset encoding, boolean salvage) {
    public static Reading under(Rule preferredRule) {
        return new Reading(preferredRule, Position.DEFAULT_SIZE, null, false);
    }

    /** For text that is pasted while a position is in view. */
    public static Reading beside(Position board) {
        return new Reading(board.rule(), board.size(), null, false);
    }

    public Reading in(@Nullable Charset other) {
        return new Reading(preferredRule, preferredSize, other, salvage);
    }

    public Reading salvaging() {
        return new Reading(preferredRule, preferredSize, encoding, true);
    }
}
