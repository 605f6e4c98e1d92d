package fivefold.cli;

import fivefold.database.atlas.InstalledAtlas;
import fivefold.engine.EngineException;
import fivefold.game.GameException;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades the moves of every game in some files or folders. */
@Command(name = "review", sortOptions = false)
final class ReviewCommand implements CliCommand {
    private static final Messages TEXT = Messages.of(ReviewCommand.class);

    private final Engines engines;
    private final StudyFiles studies;
    private final Path home;
    private final Console console;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            descriptionKey = "review.files",
            parameterConsumer = FileArguments.class)
    private List<Path> named = new ArrayList<>();

    @Option(names = "--out", paramLabel = "PATH", descriptionKey = "review.out")
    private @Nullable Path out;

    @Option(names = "--html")
    private boolean html;

    @Mixin
    private final ReviewOptions effort = new ReviewOptions();

    @Option(names = "--force")
    private boolean force;

    @Option(
            names = "--chapter",
            paramLabel = "N",
            converter = OptionValues.Positive.class,
            descriptionKey = "review.chapter")
    private @Nullable Integer chapter;

    @Option(names = "--repertoire", paramLabel = "FILE")
    private @Nullable Path repertoire;

    @Mixin
    private final DatabaseOption database = new DatabaseOption();

    @Mixin
    private final FileOptions options = new FileOptions();

    @Option(names = "--json", descriptionKey = "review.json")
    private boolean json;

    ReviewCommand(Engines engines, StudyFiles studies, Path home, Console console) {
        this.home = home;
        this.engines = engines;
        this.studies = studies;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        KnownLines theory = KnownLines.of(
                repertoire == null ? null : studies.read(repertoire, options).study(),
                database.file(home),
                InstalledAtlas.in(home));
        FileReview.Options options =
                new FileReview.Options(effort.engine(engines), effort.threads(), effort.time(), force, json, theory);
        List<ReviewTask> tasks = new ReviewPlan(studies, out, html).tasksFor(named);
        ExitStatus status = ExitStatus.DONE;
        for (int index = 0; index < tasks.size(); index++) {
            ReviewTask task = tasks.get(index);
            try {
                new FileReview(task, options, studies, console, barFor(index, tasks)).run(read(task.input()));
            } catch (RecordException fault) {
                status = refuse(task, String.valueOf(fault.getMessage()));
            } catch (GameException | EngineException fault) {
                status = refuse(task, TEXT.get("fault.in", task.input(), fault.getMessage()));
            }
        }
        return status;
    }

    private Study read(Path file) throws RecordException {
        Study study = studies.read(file, options).study();
        return chapter == null ? study : Study.of(StudyFiles.chapter(study, chapter));
    }

    private ExitStatus refuse(ReviewTask task, String cause) throws IOException {
        console.tell(cause);
        if (json) {
            console.print(new JsonObject()
                    .put("file", task.input())
                    .put("error", cause)
                    .toString());
        }
        return ExitStatus.BAD_INPUT;
    }

    /** Takes the share of one file that is done. */
    private DoubleConsumer barFor(int index, List<ReviewTask> tasks) {
        String name = String.valueOf(tasks.get(index).input().getFileName());
        return share -> console.progress(
                () -> ProgressMeter.bar((index + share) / tasks.size(), index + 1, tasks.size(), name));
    }
}
