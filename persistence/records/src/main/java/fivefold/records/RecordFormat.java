package fivefold.records;

import fivefold.game.study.Study;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * A way of keeping studies in a file. One instance serves many threads at once.
 *
 * <p>The caller owns the file: it adds the file's name to every message, limits its size and makes saving atomic. When
 * the user cancels, the streams throw a {@link java.util.concurrent.CancellationException}, which a format lets pass.
 */
public interface RecordFormat {
    /** How well the beginning of a file fits a format, worst first. */
    enum Match {
        NO,
        POSSIBLE,
        CERTAIN
    }

    /** A stable word for options and for the output of commands. */
    String id();

    /** The name shown to people. */
    String name();

    /** In lower case and without the dot, the usual one first. */
    List<String> extensions();

    /** Judges the first few thousand bytes of a file. Between formats that match equally, the extension decides. */
    Match recognize(byte[] head);

    /** Hands each study in the source to the sink as soon as it is complete. */
    void read(RecordSource source, RecordSink sink) throws IOException, RecordException;

    /** False for a format that is only read. */
    default boolean canWrite() {
        return true;
    }

    /**
     * Writes a study, or refuses one that could not be read again. The stream is left open.
     *
     * @param progress takes the share that is done, from 0 to 1
     */
    void write(Study study, OutputStream out, DoubleConsumer progress) throws IOException, RecordException;

    /** Throws if a file in this format must not be saved over, such as one that a later release wrote. */
    default void checkReplaceable(RecordSource existing) throws IOException, RecordException {}
}
