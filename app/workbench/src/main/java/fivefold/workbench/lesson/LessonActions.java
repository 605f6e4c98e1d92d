package fivefold.workbench.lesson;

import static java.util.Objects.requireNonNull;

import fivefold.coach.exercises.PageExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.Symmetry;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.files.Formats;
import fivefold.session.learning.ProgressService;
import fivefold.session.looks.Looks;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.practice.Presentation;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;

/** Edits a lesson's questions, and runs it for a pupil, a preview or a class. */
@Creatable
public final class LessonActions {
    private static final Messages TEXT = Messages.of(LessonActions.class);

    private final Scheduler scheduler;
    private final PracticeService practiceService;
    private final Looks looks;
    private final ProgressService progressService;
    private final Editor editor;
    private final Notices notices;

    /** The ways to go through a lesson. Only taking it keeps results. */
    public enum Way {
        TAKE,
        PREVIEW,
        PRESENT
    }

    @Inject
    LessonActions(
            Scheduler scheduler,
            Looks looks,
            PracticeService practiceService,
            ProgressService progressService,
            Editor editor,
            Notices notices) {
        this.scheduler = scheduler;
        this.practiceService = practiceService;
        this.looks = looks;
        this.progressService = progressService;
        this.editor = editor;
        this.notices = notices;
    }

    public static boolean canAsk(Document document) {
        return document.mode().editsStudy() && document.position().outcome() == null;
    }

    public void editQuestion(Document document) {
        Snapshot place = document.now();
        QuestionDialog dialog = new QuestionDialog(place);
        int answer = dialog.open();
        if (answer != Window.CANCEL) {
            editor.apply(
                    document, new NoteEdit.SetQuestion(place.cursor(), answer == Window.OK ? dialog.question() : null));
        }
    }

    public void start(Document document, Way way) {
        Study study = document.kept().study();
        String name = Formats.baseName(document.name());
        scheduler
                .run(name, progress -> PageExercise.courseOf(study, name))
                .onResult(course -> begin(document, way, course));
    }

    private void begin(Document document, Way way, Course course) {
        if (course.exercises().isEmpty()) {
            notices.warn(TEXT.get("empty"));
            return;
        }
        practiceService.start(
                document,
                new Practice(
                        course,
                        () -> Symmetry.IDENTITY,
                        way == Way.TAKE ? progressService.recorder(course) : attempt -> {}));
        if (way == Way.PRESENT) {
            new Presentation(requireNonNull(Problems.parent()), document, practiceService, looks.present());
        }
    }
}
