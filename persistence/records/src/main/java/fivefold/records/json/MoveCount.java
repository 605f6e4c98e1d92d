package fivefold.records.json;

import fivefold.game.study.Limits;
import fivefold.records.RecordException;

/** Holds the moves of all a record's chapters to the limit. */
final class MoveCount {
    private int moves;

    void addOne(JsonInput in) throws RecordException {
        if (++moves > Limits.MOVES) {
            throw in.limit("limit.moves", Limits.MOVES);
        }
    }
}
