package fivefold.records;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.study.Study;
import java.nio.charset.Charset;
import org.osgi.annotation.versioning.ProviderType;

/** The other end of a read: it takes what a format finds, and supplies what a file leaves unsaid. */
@ProviderType
public interface RecordSink {
    /** The rule to assume where neither the file nor the custom of its format names one. */
    Rule preferredRule();

    /** The side of the board to assume for bare moves: 15 for a file, and that of the board in view for pasted text. */
    default int preferredSize() {
        return Position.DEFAULT_SIZE;
    }

    /** Takes a study. A file of many games gives one for each. */
    void accept(Study study);

    /** Tells the user about something that was guessed, changed or left out. */
    void warn(String message);

    /** Counts moves that were left out because they cannot be played. */
    void skipped(long moves);

    /** Says where the file is broken or cut off. The studies handed over, before and after, then count as partial. */
    void damaged(RecordException fault);

    /** Names the encoding of the file's text, for a format that has several. Text that is all ASCII needs none. */
    void decodedAs(Charset encoding);
}
