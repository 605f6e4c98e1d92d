package fivefold.session.training;

import static java.util.Objects.requireNonNull;

import fivefold.coach.exercises.Drill;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.notation.Notation;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.events.Notices;
import fivefold.session.events.UserPrompts;
import fivefold.session.files.Formats;
import fivefold.session.files.Saver;
import fivefold.session.learning.LoadedRepertoire;
import fivefold.session.learning.ProgressService;
import fivefold.session.learning.RepertoireLoader;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.StoredFile;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import fivefold.study.edit.Snapshot;
import fivefold.study.lessons.Repertoire;
import fivefold.study.lessons.RepertoireSource;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes repertoires of records, and starts their drills. */
public final class DrillService {
    private static final Messages TEXT = Messages.of(DrillService.class);

    private final Scheduler scheduler;
    private final ProgressService progressService;
    private final RepertoireLoader repertoireLoader;
    private final PracticeService practiceService;
    private final Settings settings;
    private final Saver saver;
    private final Notices notices;
    private final UserPrompts prompts;

    public DrillService(
            Scheduler scheduler,
            ProgressService progressService,
            RepertoireLoader repertoireLoader,
            PracticeService practiceService,
            Settings settings,
            Saver saver,
            Notices notices,
            UserPrompts prompts) {
        this.prompts = prompts;
        this.scheduler = scheduler;
        this.progressService = progressService;
        this.repertoireLoader = repertoireLoader;
        this.practiceService = practiceService;
        this.settings = settings;
        this.saver = saver;
        this.notices = notices;
    }

    /** Adds a record or its present branch to the learner's repertoires, and drills it. */
    public void adopt(Document document, Side side) {
        int scope = document.source().path().isRoot()
                ? 0
                : prompts.ask(
                        TEXT.get("adopt.title"),
                        TEXT.get("adopt.scope", Words.of(side)),
                        TEXT.get("adopt.whole"),
                        TEXT.get("adopt.branch"));
        if (scope != 0 && scope != 1) {
            return;
        }
        Snapshot branch = scope == 0 ? null : document.source();
        Pending<StoredFile> saved = document.file().stored() == null
                        && prompts.ask(TEXT.get("adopt.title"), TEXT.get("adopt.unsaved"), TEXT.get("adopt.save")) == 0
                ? saver.saveAs(document)
                : Pending.of(document.file().stored());
        saved.map(file -> sourceOf(file.path(), side, branch)).onResult(source -> {
            progressService.change((store, learner) -> store.add(learner, source));
            start(source, false);
        });
    }

    private static RepertoireSource sourceOf(Path file, Side side, @Nullable Snapshot branch) {
        String name = Formats.baseName(String.valueOf(file.getFileName()));
        if (branch == null) {
            return new RepertoireSource(file, side, null, name);
        }
        Position start = branch.position();
        return new RepertoireSource(
                file, side, start.withTurn(start.toMove()), TEXT.get("branch", name, Notation.spaced(branch.moves())));
    }

    /** Drills the repertoire that has most to do. */
    public void startMostDue() {
        survey().onResult(all -> all.stream()
                .filter(any -> any.drill() != null)
                .max(Comparator.comparingInt((LoadedRepertoire any) ->
                                requireNonNull(any.drill()).dueCount())
                        .thenComparingInt(any -> requireNonNull(any.drill()).newCount()))
                .ifPresentOrElse(
                        any -> start(any, false),
                        () -> notices.warn(
                                all.isEmpty() ? TEXT.get("none") : all.get(0).trouble())));
    }

    public void start(RepertoireSource repertoireSource, boolean weakOnly) {
        survey().onResult(all -> all.stream()
                .filter(any -> any.repertoireSource().equals(repertoireSource))
                .findFirst()
                .ifPresent(any -> start(any, weakOnly)));
    }

    private Task<List<LoadedRepertoire>> survey() {
        return scheduler.run(TEXT.get("reading"), repertoireLoader.survey());
    }

    private void start(LoadedRepertoire loaded, boolean weakOnly) {
        Drill drill = loaded.drill();
        String name = loaded.repertoireSource().name();
        if (drill == null) {
            prompts.refuse(name, loaded.trouble());
            return;
        }
        Course course = weakOnly ? drill.weakCourse(name) : drill.course(name);
        if (course.exercises().isEmpty()) {
            notices.warn(TEXT.get(
                    weakOnly ? "noneWeak" : "empty",
                    name,
                    Words.of(loaded.repertoireSource().side())));
            return;
        }
        Supplier<Symmetry> orientations = () -> settings.get(Setting.RANDOM_ORIENTATION)
                ? Symmetries.ALL.get(ThreadLocalRandom.current().nextInt(Symmetries.ALL.size()))
                : Symmetry.IDENTITY;
        practiceService.startInNewTab(
                TEXT.get("tab.drill", Words.of(loaded.repertoireSource().side())),
                new Practice(course, orientations, progressService.recorder(course)));
        if (!drill.repertoire().isWhole()) {
            notices.inform(TEXT.get("partial", Repertoire.MOST_POSITIONS));
        }
    }
}
