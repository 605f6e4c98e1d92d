package fivefold.records.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Opens and saves records, for the window and the commands alike. Every fault is a {@link RecordException} that names
 * the file; cancelling throws a {@link java.util.concurrent.CancellationException}.
 */
public final class RecordFiles {
    /** The extensions of the archives that records are read from. */
    public static final List<String> ARCHIVES = List.of("zip", "gz");

    private static final int BUFFER_BYTES = 1 << 16;
    static final String OWN_FORMAT = "json";

    private final Recognition recognition;

    private interface Work<T> {
        T run(Monitor monitor) throws IOException, RecordException;
    }

    public RecordFiles(List<RecordFormat> formats) {
        recognition = new Recognition(formats);
    }

    /** Reads a file in the format that its content shows, through gzip or zip if need be. */
    public Loaded read(Path file, Reading how, Progress progress) throws RecordException {
        return explained(Source.of(file).name(), progress, monitor -> new Loader(recognition, how, monitor).load(file));
    }

    /** Reads text that is in no file. {@code origin} says in messages where it came from. */
    public Loaded read(String text, String origin, Reading how, Progress progress) throws RecordException {
        return explained(origin, progress, monitor -> {
            byte[] bytes = text.getBytes(UTF_8);
            return new Loader(recognition, how.in(UTF_8), monitor).load(Source.of(origin, bytes), bytes.length);
        });
    }

    /** The format that the extension names. */
    public RecordFormat writerFor(Path file) throws RecordException {
        return explained(
                unsaved(file),
                Progress.NONE,
                monitor -> recognition.writerFor(Source.of(file).name()));
    }

    /** Writes a study in the format that the extension names, over a file of which nothing is known. */
    public Optional<Path> write(Study study, Path file, Progress progress) throws RecordException {
        checkWritable(file);
        return write(study, file, writerFor(file), progress);
    }

    /** The same in a given format. */
    public Optional<Path> write(Study study, Path file, RecordFormat format, Progress progress) throws RecordException {
        return write(study, file, format, Overwriting.UNKNOWN, progress);
    }

    /** Returns the backup, if the old file held something that would be lost. Unless this returns, that file is as it was. */
    public Optional<Path> write(Study study, Path file, RecordFormat format, Overwriting old, Progress progress)
            throws RecordException {
        return explained(unsaved(file), progress, monitor -> save(study, file, format, old, monitor));
    }

    /** Writes a file that is no record, such as a picture, as safely and with the same messages. Returns any backup. */
    public static Optional<Path> write(byte[] content, Path file) throws RecordException {
        return explained(unsaved(file), Progress.NONE, monitor -> {
            try (Replacement replacement = Replacement.of(file)) {
                replacement.stream().write(content);
                return commit(replacement, file, true);
            }
        });
    }

    /** Refuses, before long work, a file that could not be written afterwards. */
    public static void checkWritable(Path file) throws RecordException {
        explained(unsaved(file), Progress.NONE, monitor -> Replacement.requireWritable(file));
    }

    /** Whether a file in a folder is meant as a record or an archive. This may read the beginning of the file. */
    public boolean isNamedAsRecord(Path file) {
        String name = Source.of(file).name().toLowerCase(Locale.ROOT);
        return ARCHIVES.stream().anyMatch(extension -> name.endsWith("." + extension)) || recognition.expects(file);
    }

    /** A pipe or a device can be neither read twice nor replaced. */
    static BasicFileAttributes requireOrdinary(Path file) throws IOException, RecordException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw FileFaults.of(attributes.isDirectory() ? "io.folder" : "io.special");
        }
        return attributes;
    }

    private Optional<Path> save(Study study, Path file, RecordFormat format, Overwriting old, Monitor monitor)
            throws IOException, RecordException {
        try (Replacement replacement = Replacement.of(file)) {
            if (Files.exists(file)) {
                checkReplaceable(Source.of(file).watchedBy(done -> monitor.stopIfCancelled()));
            }
            StudyCheck.requireReopenable(study, monitor);
            try (OutputStream out =
                    new BufferedOutputStream(new LimitedOutput(replacement.stream(), monitor), BUFFER_BYTES)) {
                format.write(study, out, monitor::report);
            }
            boolean atRisk = switch (old) {
                case UNKNOWN -> true;
                // Only Fivefold's own format is read in full and can hold all that was read.
                case SOURCE -> !format.id().equals(OWN_FORMAT) || (Files.exists(file) && TypedNotes.mayBeIn(file));
                case OWN_SAVE -> false;
            };
            monitor.stopIfCancelled();
            return commit(replacement, file, atRisk);
        }
    }

    private static Optional<Path> commit(Replacement replacement, Path file, boolean atRisk)
            throws IOException, RecordException {
        Optional<Path> backup =
                atRisk && replacement.displacesContent() ? Optional.of(Backups.keep(file)) : Optional.empty();
        replacement.commit();
        return backup;
    }

    private void checkReplaceable(Source old) throws IOException, RecordException {
        for (RecordFormat format : recognition.candidates(old)) {
            format.checkReplaceable(old);
        }
    }

    /** Runs the work, and turns whatever goes wrong into a fault of the {@code subject}. */
    private static <T> T explained(String subject, Progress progress, Work<T> work) throws RecordException {
        Monitor monitor = new Monitor(progress);
        try {
            return work.run(monitor);
        } catch (IOException failure) {
            monitor.stopIfCancelled();
            throw FileFaults.of(failure).in(subject);
        } catch (RecordException fault) {
            throw fault.in(subject);
        } catch (GameException | ReadLimits.Exceeded refusal) {
            throw FileFaults.refusal(refusal).in(subject);
        } catch (OutOfMemoryError full) {
            // All that was built is garbage by now, so the studies already open can carry on.
            throw FileFaults.refusal(ReadLimits.outOfMemory()).in(subject);
        }
    }

    private static String unsaved(Path file) {
        return FileFaults.TEXT.get("write.failed", Source.of(file).name());
    }
}
