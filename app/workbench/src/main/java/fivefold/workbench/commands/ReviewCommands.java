package fivefold.workbench.commands;

import fivefold.game.Side;
import fivefold.game.edit.LibraryEdit;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.practice.Practising;
import fivefold.workbench.review.Faults;
import fivefold.workbench.review.Retrying;
import fivefold.workbench.review.ReviewView;
import fivefold.workbench.review.Reviewing;
import fivefold.workbench.settings.ReviewEffort;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Editing;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.OptionalInt;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.modeling.EPartService;

/** The Review menu. */
public final class ReviewCommands {
    private ReviewCommands() {}

    /** Starts, stops or resumes the review. */
    public static final class Toggle implements Checkable {
        private final Desk desk;
        private final Reviewing reviewing;

        @Inject
        Toggle(Desk desk, Reviewing reviewing) {
            this.desk = desk;
            this.reviewing = reviewing;
        }

        @CanExecute
        boolean isEnabled(Document document) {
            return reviewing.isRunning(document) || reviewing.canStart(document);
        }

        @Execute
        void run(Document document, Layouts layouts, EPartService parts, RecordTabs tabs) {
            reviewing.toggle(document);
            layouts.show(ReviewView.ID, parts);
            tabs.focusBoard();
        }

        @Override
        public boolean isChecked(String value) {
            return reviewing.isRunning(desk.active());
        }
    }

    public static final class Remove {
        @CanExecute
        boolean isEnabled(Document document, Reviewing reviewing) {
            return document.mode().editsStudy()
                    && !reviewing.isRunning(document)
                    && document.source().chapter().root().childCount() > 0;
        }

        @Execute
        void run(Document document, Editing editing) {
            editing.apply(
                    document, new LibraryEdit.RemoveReview(document.source().cursor()));
        }
    }

    /** The value is the direction. */
    public static final class GoToFault {
        @CanExecute
        boolean isEnabled(Document document, Reviewing reviewing, @Named(Value.ID) String direction) {
            return !document.mode().hidesStudy() && fault(document, reviewing, direction).isPresent();
        }

        @Execute
        void run(Document document, Reviewing reviewing, @Named(Value.ID) String direction) {
            fault(document, reviewing, direction).ifPresent(ply -> Faults.goTo(document, ply));
        }

        private static OptionalInt fault(Document document, Reviewing reviewing, String direction) {
            return Faults.beside(document, reviewing.gameOf(document), Integer.parseInt(direction));
        }
    }

    public static final class RetryFaults {
        @CanExecute
        boolean isEnabled(Document document, Retrying retrying, @Named(Value.ID) String side) {
            return retrying.canStart(document, Value.as(Side.class, side));
        }

        @Execute
        void run(Document document, Retrying retrying, RecordTabs tabs, @Named(Value.ID) String side) {
            retrying.start(document, Value.as(Side.class, side));
            tabs.focusBoard();
        }
    }

    /** A hint, or the next exercise. */
    public static final class PracticeStep {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().hidesStudy();
        }

        @Execute
        void run(Practising practising, @Named(Value.ID) String step) {
            if (step.equals("hint")) {
                practising.hint();
            } else {
                practising.next();
            }
        }
    }

    public static final class SetEffort implements Checkable {
        private final Settings settings;

        @Inject
        SetEffort(Settings settings) {
            this.settings = settings;
        }

        @Execute
        void run(@Named(Value.ID) String effort) {
            settings.set(Setting.REVIEW_EFFORT, Value.as(ReviewEffort.class, effort));
        }

        @Override
        public boolean isChecked(String effort) {
            return settings.get(Setting.REVIEW_EFFORT) == Value.as(ReviewEffort.class, effort);
        }
    }
}
