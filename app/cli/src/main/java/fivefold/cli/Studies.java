package fivefold.cli;

import fivefold.game.Rule;
import fivefold.game.edit.ChapterEdit;
import fivefold.game.edit.Cursor;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.files.Loaded;
import fivefold.records.files.Progress;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Files as the commands read and write them: warnings go to standard error, and {@code --rule} overrides. */
final class Studies {
    /** For a file or a position that names no rule. */
    static final Rule PREFERRED_RULE = Rule.FREESTYLE;

    private final RecordFiles files;
    private final Console console;

    Studies(RecordFiles files, Console console) {
        this.files = files;
        this.console = console;
    }

    /** Reads a file, and puts every chapter under {@code rule} if there is one. */
    Loaded read(Path file, @Nullable Rule rule) throws RecordException {
        Loaded loaded = files.read(file, Reading.under(PREFERRED_RULE), Progress.NONE);
        loaded.warnings().forEach(console::tell);
        if (rule == null) {
            return loaded;
        }
        Study study = loaded.study();
        Study ruled = study.withChapters(
                study.chapters().stream().map(chapter -> under(rule, chapter)).toList());
        return loaded.withStudy(ruled);
    }

    void write(Study study, Path file) throws RecordException {
        files.write(study, file, Progress.NONE);
    }

    /** Edits the chapter on its own, as an edit of the whole study would copy the list of chapters each time. */
    private static Chapter under(Rule rule, Chapter chapter) {
        return new ChapterEdit.SetRule(Cursor.START, rule)
                .applyTo(Study.of(chapter))
                .chapter();
    }
}
