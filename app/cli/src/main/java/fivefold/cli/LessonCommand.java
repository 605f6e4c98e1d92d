package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.reports.pages.Handout;
import fivefold.reports.pages.Worksheet;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a lesson as a web page or a worksheet. */
@Command(name = "lesson", sortOptions = false)
final class LessonCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(LessonCommand.class);

    private final StudyFiles studies;

    @Parameters(index = "0", paramLabel = "FILE", descriptionKey = "position.file")
    private @Nullable Path in;

    @Option(names = "--out", required = true, paramLabel = "FILE", descriptionKey = "lesson.out")
    private @Nullable Path out;

    @Option(names = "--worksheet")
    private boolean worksheet;

    @Mixin
    private final FileOptions options = new FileOptions();

    LessonCommand(StudyFiles studies) {
        this.studies = studies;
    }

    static boolean isPage(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches(".+\\.html?");
    }

    @Override
    public ExitStatus run() throws RecordException {
        Path file = requireNonNull(in);
        Path page = requireNonNull(out);
        if (!isPage(page)) {
            throw new UsageException(TEXT.get("lesson.extension"));
        }
        Study lesson = studies.read(file, options).study();
        String name = StudyFiles.nameOf(file);
        byte[] html;
        try {
            html = worksheet ? Worksheet.of(lesson, name) : Handout.webPage(lesson, name);
        } catch (RecordException | GameException unfit) {
            throw new RecordException(file.toString(), String.valueOf(unfit.getMessage()));
        }
        studies.write(html, page);
        return ExitStatus.DONE;
    }
}
