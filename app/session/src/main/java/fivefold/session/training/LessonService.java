package fivefold.session.training;

import fivefold.coach.exercises.LessonProgress;
import fivefold.coach.exercises.PageExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.GameException;
import fivefold.game.Symmetry;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.session.events.Notices;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.files.Samples;
import fivefold.session.learning.ProgressService;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Page;
import java.nio.file.Path;
import java.util.List;

/** Starts lessons: a record's own, one of the course, or that of a file which opens as a lesson. For the UI thread. */
public record LessonService(
        Scheduler scheduler,
        OpenRecords openRecords,
        Opener opener,
        ProgressService progressService,
        PracticeService practiceService,
        Notices notices) {
    private static final Messages TEXT = Messages.of(LessonService.class);

    private record Prepared(List<Page> pages, int nextPage) {}

    /** From the first page, on the record's own board. There is no result if it has no pages. */
    public Pending<Course> start(Document document, boolean keepsResults) {
        Study study = document.kept().study();
        String name = Formats.baseName(document.name());
        return scheduler
                .run(name, progress -> PageExercise.courseOf(study, name))
                .map(course -> {
                    if (course.exercises().isEmpty()) {
                        notices.warn(TEXT.get("lesson.empty"));
                        return null;
                    }
                    if (keepsResults) {
                        practiceService.start(document, recorded(course));
                    } else {
                        practiceService.start(document, course);
                    }
                    return course;
                });
    }

    /** Takes a lesson of the course, as {@link #open} does. */
    public void takeFromCourse(Path file) {
        opener.borrow(file).then(study -> take(Document.untitled(Samples.titleOf(file), study), Samples.nameOf(file)));
    }

    /**
     * Gives a record a tab in which its lesson has begun, where the learner left off. The tab closes with the lesson, so the
     * answers are never in view. A record that makes no lesson opens for editing.
     */
    public Pending<Document> open(Document document) {
        return take(document, Formats.baseName(document.name())).onResult(opened -> {
            if (practiceService.of(opened) != null) {
                notices.inform(TEXT.get("lesson.edit"));
            }
        });
    }

    /** The same without a word on editing it. The results are kept under {@code name}. */
    public Pending<Document> take(Document document, String name) {
        Study study = document.kept().study();
        String learner = progressService.learner();
        return scheduler.run(name, progress -> prepare(study, name, learner)).map(prepared -> {
            if (prepared.pages.isEmpty()) {
                openRecords.open(document);
            } else {
                Practice practice = recorded(PageExercise.courseOf(prepared.pages, name));
                if (openRecords.documents().stream().allMatch(Document::isBlank)) {
                    // Or the pupil would be left with an empty board and the engine's views.
                    HomeTab.show(openRecords);
                }
                practice.resumeAt(prepared.nextPage);
                practiceService.startInNewTab(document, practice);
            }
            return document;
        });
    }

    private Prepared prepare(Study study, String name, String learner) {
        List<Page> pages;
        try {
            pages = Page.allOf(study);
        } catch (GameException tooLong) {
            return new Prepared(List.of(), 0);
        }
        try {
            List<Answered> results = progressService.load(learner).results();
            return new Prepared(pages, LessonProgress.of(name, pages, results).nextPage());
        } catch (RecordException unreadable) {
            // The lesson does not need them, and the learner is told when the first answer cannot be kept.
            return new Prepared(pages, 0);
        }
    }

    private Practice recorded(Course course) {
        return new Practice(course, () -> Symmetry.IDENTITY, progressService.recorder(course));
    }
}
