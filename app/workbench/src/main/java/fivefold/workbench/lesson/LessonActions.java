package fivefold.workbench.lesson;

import static java.util.Objects.requireNonNull;

import fivefold.game.text.Messages;
import fivefold.session.lan.LanService;
import fivefold.session.looks.Looks;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.training.LessonService;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.practice.Presentation;
import fivefold.workbench.ui.Problems;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.jface.window.Window;

/** Edits a lesson's titles and questions, and runs it for a pupil, a preview or a class. */
@Creatable
public final class LessonActions {
    private static final Messages TEXT = Messages.of(LessonActions.class);

    private final LessonService lessonService;
    private final LanService lanService;
    private final Looks looks;
    private final Editor editor;

    /** The ways to go through a lesson. Only taking it keeps results. */
    public enum Way {
        TAKE,
        PREVIEW,
        PRESENT
    }

    @Inject
    LessonActions(LessonService lessonService, LanService lanService, Looks looks, Editor editor) {
        this.lessonService = lessonService;
        this.lanService = lanService;
        this.looks = looks;
        this.editor = editor;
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

    public void editTitle(Document document) {
        Snapshot place = document.now();
        String present = place.node().notes().pageTitle();
        String title = Problems.askText(TEXT.get("pageTitle.title"), TEXT.get("pageTitle.prompt"), present, null);
        if (title != null && !title.equals(present)) {
            editor.apply(document, new NoteEdit.SetPageTitle(place.cursor(), title));
        }
    }

    public void toggleOpensAsLesson(Document document) {
        editor.apply(
                document,
                new ChapterEdit.SetOpensAsLesson(
                        document.cursor(), !document.kept().study().opensAsLesson()));
    }

    public void start(Document document, Way way) {
        lessonService.start(document, way == Way.TAKE).onResult(course -> {
            if (way == Way.PRESENT) {
                new Presentation(
                        requireNonNull(Problems.parent()),
                        document,
                        lessonService.practiceService(),
                        lanService,
                        looks.present());
            }
        });
    }
}
