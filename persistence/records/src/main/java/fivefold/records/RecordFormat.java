package fivefold.records;

import fivefold.game.study.Study;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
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
        /** Too little to go by: it counts as possible in a file that has the format's extension, and else as no. */
        IF_NAMED,
        POSSIBLE,
        CERTAIN
    }

    /** A stable word for options and for the output of commands. */
    String id();

    /** The name shown to people. */
    String name();

    /** In lower case and without the dot, the usual one first. */
    List<String> extensions();

    /**
     * Judges the first 4,096 bytes of a file, or all of a shorter one. Between formats that match equally, the
     * extension decides.
     */
    Match recognize(byte[] head);

    /**
     * This format with its text in a given encoding, which reading then does not guess and writing uses. A format that
     * has no text, or only one encoding, returns itself.
     */
    default RecordFormat withEncoding(Charset encoding) {
        return this;
    }

    /**
     * Hands each study in the source to the sink as soon as it is complete. A fault that leaves something worth having
     * goes to {@link RecordSink#damaged}; one that is thrown, as for a limit, refuses the whole file.
     */
    void read(RecordSource source, RecordSink sink) throws IOException, RecordException;

    /**
     * True for a kind of file that people also keep other things in, such as a spreadsheet. A folder's file counts as a record
     * only if it is recognized for certain, a record that was read from one is not saved over it, and another format that
     * writes the same extension comes first.
     */
    default boolean isGeneralPurpose() {
        return false;
    }

    /** Those of the {@link #extensions} that fit what {@link #write} makes. */
    default List<String> writtenExtensions() {
        return extensions();
    }

    /** False for a format that is only read. */
    default boolean canWrite() {
        return true;
    }

    /**
     * What writing this study would leave out or change, as phrases for people such as "variations". They hold no
     * counts, so that a loss which the user has accepted is known again later.
     */
    default List<String> losses(Study study) {
        return List.of();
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
