package fivefold.records.files;

import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import java.util.HashMap;
import java.util.Map;

/** A library has millions of board texts but few different ones, so notes that hold nothing else are made once. */
public final class SharedNotes {
    private static final int MOST = 1 << 16;

    private final Map<Notes, Notes> known = new HashMap<>();

    /** These notes, or equal ones. */
    public Notes of(Notes notes) {
        if (notes.signpost().equals(Signpost.NONE)
                || !notes.withSignpost(Signpost.NONE).equals(Notes.NONE)) {
            return notes;
        }
        if (known.size() < MOST) {
            known.putIfAbsent(notes, notes);
        }
        return known.getOrDefault(notes, notes);
    }
}
