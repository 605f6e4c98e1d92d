package fivefold.workbench.commands;

import fivefold.coach.exercises.GuessExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.coach.puzzles.Puzzle;
import fivefold.coach.puzzles.PuzzleTheme;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.atlas.AtlasActions;
import fivefold.session.events.Notices;
import fivefold.session.files.Opener;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.HomeTab;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Pending;
import fivefold.session.training.DrillService;
import fivefold.session.training.LessonService;
import fivefold.session.training.PuzzleService;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.games.GamesActions;
import fivefold.workbench.games.ImportAction;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.lesson.LessonActions;
import fivefold.workbench.openings.AtlasView;
import fivefold.workbench.openings.ExpandAction;
import fivefold.workbench.openings.Gallery;
import fivefold.workbench.openings.Swap2Action;
import fivefold.workbench.roster.RosterActions;
import fivefold.workbench.share.ShareActions;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.training.ResultsActions;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** The Study menu. */
public final class StudyCommands {
    private static final Messages TEXT = Messages.of(StudyCommands.class);

    private StudyCommands() {}

    public static final class ShowOpenings {
        @Execute
        void run(AtlasActions atlas, Layouts layouts, EPartService parts, RecordTabs tabs) {
            Opening opening = Gallery.ask();
            if (opening != null) {
                atlas.openMap(opening);
                showAtlas(layouts, parts, tabs);
            }
        }
    }

    /** Opens the atlas's Swap2 openings. */
    public static final class ShowSwap2Openings {
        @Execute
        void run(AtlasActions atlas, Layouts layouts, EPartService parts, RecordTabs tabs) {
            atlas.openSwap2(() -> showAtlas(layouts, parts, tabs));
        }
    }

    public static final class Swap2 {
        @CanExecute
        boolean isEnabled(Document document) {
            return !document.hidesScores();
        }

        @Execute
        void run(Swap2Action swap2Action) {
            swap2Action.prepare();
        }
    }

    public static final class Expand {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().allowsReshaping()
                    && !document.hidesScores()
                    && document.position().outcome() == null;
        }

        @Execute
        void run(ExpandAction expandAction, Document document) {
            expandAction.expand(document);
        }
    }

    /** The value is {@code files} or {@code folder}. */
    public static final class ImportGames {
        @Execute
        void run(ImportAction importAction, @Named(CommandParameter.ID) String source) {
            importAction.ask(source.equals("folder"));
        }
    }

    public static final class AddToDatabase {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().editsStudy()
                    && !document.mode().ownsMoves()
                    && document.kept().study().moveCount() > 0;
        }

        @Execute
        void run(ImportAction importAction, Document document) {
            importAction.add(document);
        }
    }

    /** The value is {@code profile} or {@code names}. */
    public static final class MyGames {
        @Execute
        void run(GamesActions actions, @Named(CommandParameter.ID) String value) {
            if (value.equals("names")) {
                actions.editNames();
            } else {
                actions.showMyProfile();
            }
        }
    }

    /** The value is a side, or {@code due}. */
    public static final class Drill {
        @CanExecute
        boolean isEnabled(Document document, @Named(CommandParameter.ID) String value) {
            return value.equals("due")
                    || (document.mode().editsStudy() && document.kept().study().moveCount() > 0);
        }

        @Execute
        void run(DrillService drills, Document document, @Named(CommandParameter.ID) String value) {
            if (value.equals("due")) {
                drills.startMostDue();
            } else {
                drills.adopt(document, CommandParameter.as(Side.class, value));
            }
        }
    }

    public static final class EditQuestion {
        @CanExecute
        boolean isEnabled(Document document) {
            return LessonActions.canAsk(document);
        }

        @Execute
        void run(LessonActions lessons, Document document) {
            lessons.editQuestion(document);
        }
    }

    public static final class ShowHome {
        @Execute
        void run(OpenRecords openRecords) {
            HomeTab.show(openRecords);
        }
    }

    public static final class EditPageTitle {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().editsStudy();
        }

        @Execute
        void run(LessonActions lessons, Document document) {
            lessons.editTitle(document);
        }
    }

    public static final class OpenAsLesson implements Checkable {
        private final OpenRecords openRecords;

        @Inject
        OpenAsLesson(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().allowsReshaping();
        }

        @Execute
        void run(LessonActions lessons, Document document) {
            lessons.toggleOpensAsLesson(document);
        }

        @Override
        public boolean isChecked(String value) {
            return openRecords.active().kept().study().opensAsLesson();
        }
    }

    public static final class EditLesson {
        @CanExecute
        boolean isEnabled(Document document, PracticeService practiceService) {
            Practice practice = practiceService.of(document);
            return practice != null && practice.course().kind() == Course.Kind.LESSON;
        }

        @Execute
        void run(PracticeService practiceService) {
            practiceService.edit();
        }
    }

    public static final class StartLesson {
        @Execute
        void run(LessonActions lessons, Document document, RecordTabs tabs, @Named(CommandParameter.ID) String way) {
            tabs.focusBoard();
            lessons.start(document, CommandParameter.as(LessonActions.Way.class, way));
        }
    }

    /** Begins a lesson of the beginner's course. */
    public static final class TakeSample {
        @Execute
        void run(LessonService lessonService, @Named(CommandParameter.ID) String file) {
            lessonService.takeFromCourse(Path.of(file));
        }
    }

    /** The value is {@code page} or {@code worksheet}. */
    public static final class ExportLesson {
        @Execute
        void run(ShareActions shareActions, Document document, @Named(CommandParameter.ID) String kind) {
            shareActions.exportLesson(document, kind.equals("worksheet"));
        }
    }

    /** The value is a level or a theme, or {@code next}, {@code own}, {@code import}, {@code mine} or {@code print}. */
    public static final class Puzzles {
        @Execute
        void run(
                PuzzleService puzzleService,
                ShareActions shareActions,
                Opener opener,
                FileDialogs dialogs,
                Document document,
                @Named(CommandParameter.ID) String value) {
            switch (value) {
                case "mine" -> puzzleService.gather(document.kept().study(), true);
                case "import" ->
                    Pending.of(dialogs.choose(TEXT.get("puzzles.import")))
                            .then(opener::borrow)
                            .onResult(games -> puzzleService.gather(games, false));
                case "print" -> shareActions.exportPuzzles(document, puzzleService);
                case "easy", "medium", "hard", "own" -> puzzleService.start(Ids.find(Puzzle.Level.class, value));
                default -> puzzleService.startNext(Ids.find(PuzzleTheme.class, value));
            }
        }
    }

    public static final class Guess {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().editsStudy()
                    && document.now().chapter().root().childCount() > 0;
        }

        @Execute
        void run(
                PracticeService practiceService,
                Document document,
                Notices notices,
                RecordTabs tabs,
                @Named(CommandParameter.ID) String value) {
            Snapshot now = document.now();
            Side side = CommandParameter.as(Side.class, value);
            // At the end of a game there is nothing left to guess, so that means all of it.
            Course course = GuessExercise.courseOf(
                    now.node().childCount() == 0 ? now.at(now.path().variationStart()) : now, side);
            if (course.exercises().isEmpty()) {
                notices.warn(TEXT.get("guess.none", Words.of(side)));
            } else {
                practiceService.start(document, course);
                tabs.focusBoard();
            }
        }
    }

    /** The value is {@code export}, {@code class} or {@code roster}. */
    public static final class Results {
        @Execute
        void run(ResultsActions resultsActions, RosterActions rosterActions, @Named(CommandParameter.ID) String value) {
            switch (value) {
                case "export" -> resultsActions.export();
                case "roster" -> rosterActions.open();
                default -> rosterActions.openFolder();
            }
        }
    }

    private static void showAtlas(Layouts layouts, EPartService parts, RecordTabs tabs) {
        layouts.show(AtlasView.ID, parts);
        tabs.focusBoard();
    }
}
