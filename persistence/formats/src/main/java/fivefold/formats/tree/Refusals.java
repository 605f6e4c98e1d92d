package fivefold.formats.tree;

import fivefold.game.study.Limits;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;

/** The limits that every reader keeps to. */
public final class Refusals {
    static final Messages TEXT = Messages.of(Refusals.class);

    private Refusals() {}

    public static void checkMoves(long moves) throws RecordException {
        if (moves > Limits.MOVES) {
            throw new RecordException(TEXT.get("limit.moves", Limits.MOVES));
        }
    }

    public static RecordException textTooLong(String place) {
        return new RecordException(place, TEXT.get("limit.text", Limits.COMMENT_BYTES >> 20));
    }
}
