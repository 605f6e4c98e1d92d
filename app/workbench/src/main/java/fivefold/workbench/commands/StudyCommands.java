package fivefold.workbench.commands;

import fivefold.coach.exercises.GuessExercise;
import fivefold.coach.practice.Course;
import fivefold.coach.puzzles.Puzzle;
import fivefold.game.Side;
import fivefold.game.edit.Snapshot;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.records.files.Loaded;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.files.Opener;
import fivefold.workbench.files.Samples;
import fivefold.workbench.games.Importing;
import fivefold.workbench.lesson.Teaching;
import fivefold.workbench.openings.Expanding;
import fivefold.workbench.openings.Gallery;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.share.Sharing;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.training.Drilling;
import fivefold.workbench.training.Marksheets;
import fivefold.workbench.training.Puzzling;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;

/** The Study menu. */
public final class StudyCommands {
    private static final Messages TEXT = Messages.of(StudyCommands.class);

    private StudyCommands() {}

    public static final class ShowOpenings {
        @Execute
        void run(Opener opener, Samples samples, Desk desk) {
            Document before = desk.active();
            Opening opening = Gallery.ask();
            if (opening != null) {
                opener.openSample(samples.studyOf(opening));
                Document study = desk.active();
                if (!study.equals(before)) {
                    study.moveTo(study.line().prefix(opening.moves().size()));
                }
            }
        }
    }

    public static final class Expand {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().allowsReshaping() && !document.hidesScores()
                    && document.position().outcome() == null;
        }

        @Execute
        void run(Expanding expanding, Document document) {
            expanding.expand(document);
        }
    }

    /** The value is {@code files} or {@code folder}. */
    public static final class ImportGames {
        @Execute
        void run(Importing importing, @Named(Value.ID) String source) {
            importing.ask(source.equals("folder"));
        }
    }

    /** The value is a side, or {@code due}. */
    public static final class Drill {
        @CanExecute
        boolean isEnabled(Document document, @Named(Value.ID) String value) {
            return value.equals("due")
                    || (document.mode().editsStudy()
                            && document.kept().study().moveCount() > 0);
        }

        @Execute
        void run(Drilling drilling, Document document, @Named(Value.ID) String value) {
            if (value.equals("due")) {
                drilling.startMostDue();
            } else {
                drilling.adopt(document, Value.as(Side.class, value));
            }
        }
    }

    public static final class ToggleOrientation implements Checkable {
        private final Settings settings;

        @Inject
        ToggleOrientation(Settings settings) {
            this.settings = settings;
        }

        @Execute
        void run() {
            settings.toggle(Setting.RANDOM_ORIENTATION);
        }

        @Override
        public boolean isChecked(String value) {
            return settings.get(Setting.RANDOM_ORIENTATION);
        }
    }

    public static final class EditQuestion {
        @CanExecute
        boolean isEnabled(Document document) {
            return Teaching.canAsk(document);
        }

        @Execute
        void run(Teaching teaching, Document document) {
            teaching.editQuestion(document);
        }
    }

    public static final class StartLesson {
        @Execute
        void run(Teaching teaching, Document document, RecordTabs tabs, @Named(Value.ID) String way) {
            tabs.focusBoard();
            teaching.start(document, Value.as(Teaching.Way.class, way));
        }
    }

    /** Opens a lesson of the beginner's course, and begins it. */
    public static final class TakeSample {
        @Execute
        void run(Teaching teaching, Opener opener, Desk desk, @Named(Value.ID) String file) {
            Document before = desk.active();
            opener.openSample(Path.of(file));
            if (!desk.active().equals(before)) {
                teaching.start(desk.active(), Teaching.Way.TAKE);
            }
        }
    }

    /** The value is {@code page} or {@code worksheet}. */
    public static final class ExportLesson {
        @Execute
        void run(Sharing sharing, Document document, @Named(Value.ID) String kind) {
            sharing.exportLesson(document, kind.equals("worksheet"));
        }
    }

    /** The value is a level, or {@code own}, {@code import} or {@code mine}. */
    public static final class Puzzles {
        @Execute
        void run(Puzzling puzzling, Opener opener, Document document, @Named(Value.ID) String value) {
            switch (value) {
                case "mine" -> puzzling.gather(document.kept().study(), true);
                case "import" -> {
                    Loaded loaded = opener.pick(TEXT.get("puzzles.import"));
                    if (loaded != null) {
                        puzzling.gather(loaded.study(), false);
                    }
                }
                default -> puzzling.start(Ids.find(Puzzle.Level.class, value));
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
                Practising practising,
                Document document,
                Notices notices,
                RecordTabs tabs,
                @Named(Value.ID) String value) {
            Snapshot now = document.now();
            Side side = Value.as(Side.class, value);
            // At the end of a game there is nothing left to guess, so that means all of it.
            Course course = GuessExercise.courseOf(
                    now.node().childCount() == 0 ? now.at(now.path().variationStart()) : now, side);
            if (course.exercises().isEmpty()) {
                notices.warn(TEXT.get("guess.none", Words.of(side)));
            } else {
                practising.start(document, course);
                tabs.focusBoard();
            }
        }
    }

    /** The value is {@code export} or {@code class}. */
    public static final class Results {
        @Execute
        void run(Marksheets marksheets, @Named(Value.ID) String value) {
            if (value.equals("export")) {
                marksheets.export();
            } else {
                marksheets.openClass();
            }
        }
    }
}
