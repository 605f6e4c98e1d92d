package fivefold.workbench.training;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import fivefold.coach.exercises.Drill;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.library.Symmetries;
import fivefold.game.notation.Notation;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.game.training.Repertoire;
import fivefold.game.training.RepertoireSource;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.files.Formats;
import fivefold.workbench.files.Saver;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.tasks.Scheduler;
import fivefold.workbench.tasks.Task;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Makes repertoires of records, and starts their drills. */
@Creatable
public final class Drilling {
    private static final Messages TEXT = Messages.of(Drilling.class);

    private final Scheduler scheduler;
    private final Learning learning;
    private final Shelf shelf;
    private final Practising practising;
    private final Settings settings;
    private final Saver saver;
    private final Notices notices;

    @Inject
    Drilling(Scheduler scheduler, Learning learning, Shelf shelf, Practising practising, Settings settings, Saver saver, Notices notices) {
        this.scheduler = scheduler;
        this.learning = learning;
        this.shelf = shelf;
        this.practising = practising;
        this.settings = settings;
        this.saver = saver;
        this.notices = notices;
    }

    /** Adds a record or its present branch to the learner's repertoires, and drills it. */
    public void adopt(Document document, Side side) {
        boolean whole = document.source().path().isRoot();
        if (!whole) {
            int answer = Problems.ask(
                    TEXT.get("adopt.title"),
                    TEXT.get("adopt.scope", Words.of(side)),
                    TEXT.get("adopt.whole"),
                    TEXT.get("adopt.branch"));
            if (answer != 0 && answer != 1) {
                return;
            }
            whole = answer == 0;
        }
        if (document.file() == null
                && Problems.ask(TEXT.get("adopt.title"), TEXT.get("adopt.unsaved"), TEXT.get("adopt.save")) == 0) {
            saver.saveAs(document);
        }
        Path file = document.file();
        if (file != null) {
            String name = Formats.baseName(document.name());
            Position branch = document.source().position();
            RepertoireSource repertoireSource = whole
                    ? new RepertoireSource(file, side, null, name)
                    : new RepertoireSource(
                            file,
                            side,
                            branch.withTurn(branch.toMove()),
                            TEXT.get(
                                    "branch",
                                    name,
                                    Notation.spaced(document.source().moves())));
            learning.change((store, learner) -> store.add(learner, repertoireSource));
            start(repertoireSource, false);
        }
    }

    /** Drills the repertoire that has most to do. */
    public void startMostDue() {
        survey().onResult(all -> all.stream()
                .filter(any -> any.drill() != null)
                .max(Comparator.comparingInt(
                                (Shelved any) -> requireNonNull(any.drill()).dueCount())
                        .thenComparingInt(any -> requireNonNull(any.drill()).newCount()))
                .ifPresentOrElse(
                        any -> start(any, false),
                        () -> notices.warn(
                                all.isEmpty() ? TEXT.get("none") : all.get(0).trouble())));
    }

    void start(RepertoireSource repertoireSource, boolean weakOnly) {
        survey().onResult(all -> all.stream().filter(any -> any.repertoireSource().equals(repertoireSource)).findFirst().ifPresent(any -> start(any, weakOnly)));
    }

    private Task<List<Shelved>> survey() {
        return scheduler.run(TEXT.get("reading"), shelf.survey());
    }

    private void start(Shelved shelved, boolean weakOnly) {
        Drill drill = shelved.drill();
        String name = shelved.repertoireSource().name();
        if (drill == null) {
            Problems.show(name, shelved.trouble());
            return;
        }
        Course course = weakOnly ? drill.weakCourse(name) : drill.course(name);
        if (course.exercises().isEmpty()) {
            notices.warn(TEXT.get(
                    weakOnly ? "noneWeak" : "empty",
                    name,
                    Words.of(shelved.repertoireSource().side())));
            return;
        }
        Supplier<Symmetry> orientations = () -> settings.get(Setting.RANDOM_ORIENTATION)
                ? Symmetries.ALL.get(ThreadLocalRandom.current().nextInt(Symmetries.ALL.size()))
                : Symmetry.IDENTITY;
        practising.startInNewTab(
                TEXT.get("tab.drill", Words.of(shelved.repertoireSource().side())),
                new Practice(course, orientations, learning.recorder(course)));
        if (!drill.repertoire().isWhole()) {
            notices.inform(TEXT.get("partial", Repertoire.MOST_POSITIONS));
        }
    }
}
