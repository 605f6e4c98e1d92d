package fivefold.records.files;

import fivefold.game.GameException;
import fivefold.game.study.Limits;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.RecordFormat.Match;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Opens and saves records, for the window and the commands alike. Every fault is a {@link RecordException} that names
 * the file; cancelling throws a {@link java.util.concurrent.CancellationException}.
 */
public final class RecordFiles {
    private static final int BUFFER_BYTES = 1 << 16;

    private final List<RecordFormat> formats;

    public RecordFiles(List<RecordFormat> formats) {
        this.formats = List.copyOf(formats);
    }

    /** Reads a file in the format that its content shows. */
    public Loaded read(Path file, Reading how, Progress progress) throws RecordException {
        Monitor monitor = new Monitor(progress);
        try {
            return load(file, how, monitor);
        } catch (IOException failure) {
            monitor.stopIfCancelled();
            throw Faults.of(failure).in(nameOf(file));
        } catch (RecordException fault) {
            throw fault.in(nameOf(file));
        } catch (GameException refusal) {
            throw Faults.of(refusal).in(nameOf(file));
        } catch (OutOfMemoryError full) {
            // All that was read is garbage by now, so the studies already open can carry on.
            throw Faults.of("read.memory", Runtime.getRuntime().maxMemory() >> 20)
                    .in(nameOf(file));
        }
    }

    /** Writes a study in the format that the extension names. Unless this returns, the old file is as it was. */
    public void write(Study study, Path file, Progress progress) throws RecordException {
        Monitor monitor = new Monitor(progress);
        try {
            save(study, file, monitor);
        } catch (IOException failure) {
            monitor.stopIfCancelled();
            throw Faults.of(failure).in(unsaved(file));
        } catch (RecordException fault) {
            throw fault.in(unsaved(file));
        } catch (GameException refusal) {
            throw Faults.of(refusal).in(unsaved(file));
        }
    }

    private Loaded load(Path file, Reading how, Monitor monitor) throws IOException, RecordException {
        long size = requireOrdinary(file).size();
        if (size == 0) {
            throw Faults.of("read.empty");
        }
        if (size > Limits.FILE_BYTES) {
            throw Faults.of("limit.file", Limits.FILE_BYTES >> 20);
        }
        FileSource source = new FileSource(file, done -> monitor.report(Math.min(1, (double) done / size)));
        RecordFormat format =
                recognize(source).orElseThrow(() -> Faults.of("read.unknownFormat", extensions(formats.stream())));
        Findings findings = new Findings(how.preferredRule());
        Charset encoding = how.encoding();
        (encoding == null ? format : format.withEncoding(encoding)).read(source, findings);
        return findings.loadedBy(format, how.salvage());
    }

    private void save(Study study, Path file, Monitor monitor) throws IOException, RecordException {
        try (Replacement replacement = Replacement.of(file)) {
            RecordFormat format = writers()
                    .filter(writer -> isNamedFor(file, writer))
                    .findFirst()
                    .orElseThrow(() -> Faults.of("write.unknownExtension", extensions(writers())));
            checkReplaceable(new FileSource(file, done -> monitor.stopIfCancelled()));
            StudyCheck.requireReopenable(study, monitor);
            try (OutputStream out =
                    new BufferedOutputStream(new LimitedOutput(replacement.stream(), monitor), BUFFER_BYTES)) {
                format.write(study, out, monitor::report);
            }
            monitor.stopIfCancelled();
            replacement.commit();
        }
    }

    private void checkReplaceable(FileSource old) throws IOException, RecordException {
        Optional<RecordFormat> format = Files.exists(old.file()) ? recognize(old) : Optional.empty();
        if (format.isPresent()) {
            format.get().checkReplaceable(old);
        }
    }

    private Optional<RecordFormat> recognize(FileSource source) throws IOException {
        byte[] head = source.head();
        return formats.stream()
                .filter(format -> format.recognize(head) != Match.NO)
                .max(Comparator.comparing((RecordFormat format) -> format.recognize(head))
                        .thenComparing(format -> isNamedFor(source.file(), format)));
    }

    private Stream<RecordFormat> writers() {
        return formats.stream().filter(RecordFormat::canWrite);
    }

    /** A pipe or a device can be neither read twice nor replaced. */
    static BasicFileAttributes requireOrdinary(Path file) throws IOException, RecordException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw Faults.of(attributes.isDirectory() ? "io.folder" : "io.special");
        }
        return attributes;
    }

    private static boolean isNamedFor(Path file, RecordFormat format) {
        String name = nameOf(file).toLowerCase(Locale.ROOT);
        return format.extensions().stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    private static String extensions(Stream<RecordFormat> formats) {
        return formats.flatMap(format -> format.extensions().stream())
                .map(extension -> "." + extension)
                .collect(Collectors.joining(", "));
    }

    private static String unsaved(Path file) {
        return Faults.TEXT.get("write.failed", nameOf(file));
    }

    private static String nameOf(Path file) {
        return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }
}
