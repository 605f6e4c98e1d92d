package fivefold.records;

import fivefold.game.text.Messages;

/** A record that cannot be read or written. The message is complete, and written for the user. */
public final class RecordException extends Exception {
    private static final Messages TEXT = Messages.of(RecordException.class);

    private final String place;
    private final String reason;

    /** A fault of the record as a whole. Leave the file's name out: the caller adds it. */
    public RecordException(String reason) {
        this("", reason);
    }

    /** A fault at a place such as "line 7" or "byte 120". */
    public RecordException(String place, String reason) {
        super(place.isEmpty() ? reason : TEXT.get("fault", place, reason));
        this.place = place;
        this.reason = reason;
    }

    /** The same fault, placed inside something larger: "line 7" in "game.json". */
    public RecordException in(String whole) {
        RecordException placed = new RecordException(place.isEmpty() ? whole : TEXT.get("place", whole, place), reason);
        placed.initCause(this);
        return placed;
    }
}
