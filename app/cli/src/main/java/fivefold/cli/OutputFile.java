package fivefold.cli;

import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.records.RecordException;
import fivefold.records.RecordFormat;
import fivefold.records.files.FileStamp;
import fivefold.records.files.Overwriting;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A record that a command writes, once or many times. What the file held is kept as a backup by the first write that
 * would lose any of it, and standard error says where. The command's own earlier writes are not kept.
 */
final class OutputFile {
    private static final Messages TEXT = Messages.of(OutputFile.class);

    private final Path path;
    private final RecordFormat format;
    private final BiPredicate<Study, Study> holds;
    private final RecordFiles files;
    private final Console console;
    private final List<Path> backups = new ArrayList<>();

    /** Of the file as it was last seen. If that differs, another program has written it. */
    private String stamp = "";

    /** Whether the file has content from elsewhere that is in no backup. */
    private boolean inherited;

    /** That content, if it can be read as a study. */
    private @Nullable Study found;

    /**
     * Refuses, before any long work, a file that could not be written.
     *
     * @param holds whether the first study has all that is worth keeping of the second
     */
    OutputFile(
            Path path, @Nullable Charset encoding, BiPredicate<Study, Study> holds, RecordFiles files, Console console)
            throws RecordException {
        RecordFormat named = files.writerFor(path);
        RecordFiles.checkWritable(path);
        this.path = path;
        this.format = encoding == null ? named : named.withEncoding(encoding);
        this.holds = holds;
        this.files = files;
        this.console = console;
    }

    /** Writes a picture or a page by the same rule, and returns any backup. */
    static List<Path> write(byte[] content, Path file, Console console) throws RecordException {
        List<Path> backup = RecordFiles.write(content, file).stream().toList();
        backup.forEach(copy -> announce(file, copy, console));
        return backup;
    }

    Path path() {
        return path;
    }

    List<Path> backups() {
        return List.copyOf(backups);
    }

    /** Says first what the format cannot hold. */
    void write(Study study) throws RecordException {
        String name = String.valueOf(path.getFileName());
        List<String> losses = format.losses(study);
        if (!losses.isEmpty()) {
            console.tell(TEXT.get("losses", name, Words.clauses(losses)));
        }
        write(study, new ProgressMeter(console, name));
    }

    /** Saves work in progress, and keeps quiet about what the format cannot hold. */
    void writeInterim(Study study) throws RecordException {
        write(study, Progress.NONE);
    }

    private void write(Study study, Progress progress) throws RecordException {
        String present = FileStamp.of(path);
        if (!present.equals(stamp)) {
            stamp = present;
            inherited = !present.isEmpty();
            found = inherited ? readWhole() : null;
        }
        Overwriting old = !inherited
                ? Overwriting.OWN_SAVE
                : found != null && holds.test(study, found) ? Overwriting.SOURCE : Overwriting.UNKNOWN;
        files.write(study, path, format, old, progress).ifPresent(backup -> {
            inherited = false;
            found = null;
            backups.add(backup);
            announce(path, backup, console);
        });
        stamp = FileStamp.of(path);
    }

    private @Nullable Study readWhole() {
        try {
            return files.read(path, Reading.under(StudyFiles.PREFERRED_RULE), Progress.NONE)
                    .study();
        } catch (RecordException unreadable) {
            return null;
        }
    }

    private static void announce(Path file, Path backup, Console console) {
        console.tellLastingly(TEXT.get("backup", file, backup.getFileName()));
    }
}
