package fivefold.workbench.commands;

import fivefold.game.Side;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.review.FaultNavigation;
import fivefold.session.review.FaultRetry;
import fivefold.session.review.ReviewService;
import fivefold.study.edit.LibraryEdit;
import fivefold.workbench.layout.Layouts;
import fivefold.workbench.review.ReviewView;
import fivefold.workbench.shell.RecordTabs;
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
        private final OpenRecords openRecords;
        private final ReviewService reviewService;

        @Inject
        Toggle(OpenRecords openRecords, ReviewService reviewService) {
            this.openRecords = openRecords;
            this.reviewService = reviewService;
        }

        @CanExecute
        boolean isEnabled(Document document) {
            return reviewService.isRunning(document) || reviewService.canStart(document);
        }

        @Execute
        void run(Document document, Layouts layouts, EPartService parts, RecordTabs tabs) {
            reviewService.toggle(document);
            layouts.show(ReviewView.ID, parts);
            tabs.focusBoard();
        }

        @Override
        public boolean isChecked(String value) {
            return reviewService.isRunning(openRecords.active());
        }
    }

    public static final class Remove {
        @CanExecute
        boolean isEnabled(Document document, ReviewService reviewService) {
            return document.mode().editsStudy()
                    && !reviewService.isRunning(document)
                    && document.source().chapter().root().childCount() > 0;
        }

        @Execute
        void run(Document document, Editor editor) {
            editor.apply(
                    document, new LibraryEdit.RemoveReview(document.source().cursor()));
        }
    }

    /** The value is the direction. */
    public static final class GoToFault {
        @CanExecute
        boolean isEnabled(
                Document document, ReviewService reviewService, @Named(CommandParameter.ID) String direction) {
            return !document.mode().hidesStudy()
                    && fault(document, reviewService, direction).isPresent();
        }

        @Execute
        void run(Document document, ReviewService reviewService, @Named(CommandParameter.ID) String direction) {
            fault(document, reviewService, direction).ifPresent(ply -> FaultNavigation.goTo(document, ply));
        }

        private static OptionalInt fault(Document document, ReviewService reviewService, String direction) {
            return FaultNavigation.beside(document, reviewService.gameOf(document), Integer.parseInt(direction));
        }
    }

    public static final class RetryFaults {
        @CanExecute
        boolean isEnabled(Document document, FaultRetry faultRetry, @Named(CommandParameter.ID) String side) {
            return faultRetry.canStart(document, CommandParameter.as(Side.class, side));
        }

        @Execute
        void run(Document document, FaultRetry faultRetry, RecordTabs tabs, @Named(CommandParameter.ID) String side) {
            faultRetry.start(document, CommandParameter.as(Side.class, side));
            tabs.focusBoard();
        }
    }

    /** A hint, or else the answer or the next exercise. */
    public static final class PracticeStep {
        @CanExecute
        boolean isEnabled(Document document, PracticeService practiceService) {
            return practiceService.of(document) != null;
        }

        @Execute
        void run(PracticeService practiceService, @Named(CommandParameter.ID) String step) {
            if (step.equals("hint")) {
                practiceService.hint();
            } else {
                practiceService.next();
            }
        }
    }
}
