package fivefold.cli;

import fivefold.formats.image.ImageFormat;
import fivefold.game.GameException;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.records.files.Counts;
import fivefold.records.files.Loaded;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.records.text.SourceEncoding;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Containment;
import fivefold.study.edit.Cursor;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Files as the commands read and write them: warnings go to standard error, and {@code --rule} overrides. */
final class StudyFiles {
    /** For a file or a position that names no rule. */
    static final Rule PREFERRED_RULE = Rule.FREESTYLE;

    private static final Messages TEXT = Messages.of(StudyFiles.class);

    private final RecordFiles files;
    private final Console console;

    StudyFiles(RecordFiles files, Console console) {
        this.files = files;
        this.console = console;
    }

    /** Reads a file, and puts every chapter under the options' rule if there is one. */
    Loaded read(Path file, FileOptions options) throws RecordException {
        String name = String.valueOf(file.getFileName());
        Reading how = Reading.under(PREFERRED_RULE).in(options.encoding()).salvaging();
        boolean picture = ImageFormat.isNamedBy(file);
        Loaded loaded =
                (picture ? ImageFormat.files(image -> {}) : files).read(file, how, new ProgressMeter(console, name));
        if (loaded.isPartial() && !options.salvage()) {
            Counts part = Counts.of(loaded.study());
            throw new RecordException(
                    picture
                            ? TEXT.get("picture.refused", String.join("\n", loaded.damage()))
                            : TEXT.get("damaged.refused", loaded.damage().get(0), part.games(), part.moves()));
        }
        loaded.damage().forEach(fault -> console.tell(picture ? fault : TEXT.get("damaged.partial", fault)));
        loaded.warnings().forEach(warning -> console.tell(TEXT.get("fault.in", name, warning)));
        return under(options.rule(), loaded);
    }

    /** Reads what can be read, and leaves it to the caller to tell of the rest. */
    Loaded salvage(Path file, @Nullable Rule rule, @Nullable Charset encoding, Progress progress)
            throws RecordException {
        return under(
                rule,
                files.read(file, Reading.under(PREFERRED_RULE).in(encoding).salvaging(), progress));
    }

    private static Loaded under(@Nullable Rule rule, Loaded loaded) {
        if (rule == null) {
            return loaded;
        }
        Study study = loaded.study();
        Study ruled = study.withChapters(
                study.chapters().stream().map(chapter -> under(rule, chapter)).toList());
        return loaded.withStudy(ruled);
    }

    OutputFile output(Path file) throws RecordException {
        return output(file, null, Containment::holds);
    }

    /** {@code holds} tells whether a study has all that is worth keeping of an earlier one. */
    OutputFile output(Path file, @Nullable Charset encoding, BiPredicate<Study, Study> holds) throws RecordException {
        return new OutputFile(file, encoding, holds, files, console);
    }

    /** For what was made of a file that was read. Unless an encoding is chosen, it keeps that of the input. */
    OutputFile outputLike(Loaded input, Path file, @Nullable Charset chosen) throws RecordException {
        SourceEncoding source = new SourceEncoding(input.format().id(), input.encoding());
        return output(
                file,
                chosen != null ? chosen : source.keptIn(files.writerFor(file), input.study()),
                Containment::holds);
    }

    /** Writes a picture or a page, and returns any backup. */
    List<Path> write(byte[] content, Path file) throws RecordException {
        return OutputFile.write(content, file, console);
    }

    /** Whether two names lead to one file. */
    /** A record's name as a lesson, which is its file's without the extension. */
    static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.\\w+$", "");
    }

    static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    boolean isNamedAsRecord(Path file) {
        return files.isNamedAsRecord(file);
    }

    /** A file that Fivefold wrote earlier, or null if there is none or it cannot be read. */
    @Nullable
    Study readEarlier(Path file) {
        try {
            return files.read(file, Reading.under(PREFERRED_RULE), Progress.NONE)
                    .study();
        } catch (RecordException unusable) {
            return null;
        }
    }

    /** A chapter by its number, counted from 1. */
    static Chapter chapter(Study study, int number) {
        if (number > study.chapters().size()) {
            throw new GameException(
                    TEXT.get("fault.noChapter", number, study.chapters().size()));
        }
        return study.chapter(number - 1);
    }

    /** The path to a ply of the main line. */
    static NodePath pathTo(Chapter chapter, int ply) {
        NodePath end = chapter.mainLineEnd();
        if (ply > end.depth()) {
            throw new GameException(TEXT.get("fault.noPly", ply, end.depth()));
        }
        return end.prefix(ply);
    }

    /** Edits the chapter on its own, as an edit of the whole study would copy the list of chapters each time. */
    private static Chapter under(Rule rule, Chapter chapter) {
        return new ChapterEdit.SetRule(Cursor.START, rule)
                .applyTo(Study.of(chapter))
                .chapter();
    }
}
