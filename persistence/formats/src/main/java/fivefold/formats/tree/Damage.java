package fivefold.formats.tree;

import fivefold.records.RecordException;

/** The place past which a file cannot be read. Unlike a refusal, it leaves what came before worth having. */
public final class Damage extends Exception {
    private final RecordException fault;

    public Damage(String place, String reason) {
        this.fault = new RecordException(place, reason);
    }

    public RecordException fault() {
        return fault;
    }
}
