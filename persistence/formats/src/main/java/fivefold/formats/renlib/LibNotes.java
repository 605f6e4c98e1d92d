package fivefold.formats.renlib;

import fivefold.formats.tree.Comments;
import fivefold.formats.tree.Refusals;
import fivefold.game.study.Extras;
import fivefold.game.study.Limits;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.study.Signpost;
import fivefold.records.RecordException;
import fivefold.records.text.TextDecoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes the notes of records. A library has millions of board texts but few different ones, so those are shared. */
final class LibNotes {
    private static final int SHARED_TEXT_BYTES = 7;
    private static final int MOST_SHARED = 1 << 16;

    private final TextDecoder decoder;
    private final Map<Long, Notes> shared = new HashMap<>();

    LibNotes(TextDecoder decoder) {
        this.decoder = decoder;
    }

    Notes of(LibRecords record) throws RecordException {
        if (!record.has(
                LibLayout.MARKED | LibLayout.START | LibLayout.COMMENT | LibLayout.OLD_COMMENT | LibLayout.EXTENDED)) {
            return Notes.NONE;
        }
        if (record.has(LibLayout.START | LibLayout.COMMENT | LibLayout.OLD_COMMENT)
                || record.unknownFlags() != 0
                || record.boardText.length() > SHARED_TEXT_BYTES) {
            return made(record);
        }
        Long key = record.boardText.packed() << 1 | (record.has(LibLayout.MARKED) ? 1 : 0);
        Notes notes = shared.get(key);
        if (notes == null) {
            notes = made(record);
            if (shared.size() < MOST_SHARED) {
                shared.put(key, notes);
            }
        }
        return notes;
    }

    private Notes made(LibRecords record) throws RecordException {
        String stored = record.comment.decodedBy(decoder);
        String comment = Comments.plain(stored);
        String text = record.boardText.decodedBy(decoder);
        if (!Limits.fitsComment(comment) || !Limits.fitsComment(text)) {
            throw Refusals.textTooLong(record.place());
        }
        Map<String, String> kept = new LinkedHashMap<>();
        if (record.has(LibLayout.START)) {
            kept.put(LibExtras.START, LibExtras.YES);
        }
        // An empty first line could not be a title anyway.
        if (Comments.lacksTitle(stored) && !comment.isEmpty() && !comment.startsWith("\n")) {
            kept.put(LibExtras.UNTITLED, LibExtras.YES);
        }
        if (record.unknownFlags() != 0) {
            kept.put(LibExtras.FLAGS, LibExtras.digits(record.unknownFlags()));
        }
        boolean marked = record.has(LibLayout.MARKED);
        Signpost signpost = text.isEmpty() && !marked ? Signpost.NONE : new Signpost(text, marked, null);
        return new Notes(comment, null, Marks.NONE, null, signpost, kept.isEmpty() ? Extras.NONE : new Extras(kept));
    }
}
