package fivefold.formats.sgf;

import fivefold.formats.tree.Refusals;
import fivefold.game.study.Limits;
import fivefold.records.RecordException;
import java.nio.charset.StandardCharsets;

/** A text that several properties add to, and that is held to the limit as a whole. */
final class LimitedText {
    private final String between;
    private final StringBuilder text = new StringBuilder();
    private boolean begun;
    private long bytes;

    LimitedText(String between) {
        this.between = between;
    }

    void add(String part, Property source) throws RecordException {
        String added = begun ? between + part : part;
        begun = true;
        bytes += added.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > Limits.COMMENT_BYTES) {
            throw Refusals.textTooLong(source.place().inWords());
        }
        text.append(added);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
