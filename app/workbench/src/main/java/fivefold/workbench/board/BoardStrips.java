package fivefold.workbench.board;

import fivefold.session.events.Notices;
import fivefold.session.lan.LanService;
import fivefold.session.play.PlayService;
import fivefold.session.practice.PracticeService;
import fivefold.session.proof.Proofs;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.review.ReviewService;
import fivefold.session.solver.SolverService;
import fivefold.workbench.alerts.Alerts;
import fivefold.workbench.alerts.RuleBar;
import fivefold.workbench.comment.CommentPanel;
import fivefold.workbench.lan.ClassBar;
import fivefold.workbench.picture.PictureStrip;
import fivefold.workbench.play.GameActions;
import fivefold.workbench.play.PlayBar;
import fivefold.workbench.practice.PracticeBar;
import fivefold.workbench.solve.AnswerBar;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Composite;

/** The strips beside one record's board. Most are never needed, so their widgets are made only when they are. */
@Creatable
record BoardStrips(
        Alerts alerts,
        Editor editor,
        OpenRecords openRecords,
        Notices notices,
        ReviewService reviewService,
        Pointing pointing,
        Proofs proofs,
        SolverService solverService,
        PracticeService practiceService,
        PlayService playService,
        GameActions gameActions,
        LanService lanService) {

    @Inject
    BoardStrips {}

    void addTo(Composite parent, Document document, Runnable focusBoard) {
        alerts.addBar(parent, document, focusBoard);
        new PlayersPanel(parent, document);
        PictureStrip.addTo(parent, document, editor, focusBoard);
        RuleBar.addTo(parent, document, editor, focusBoard);
        Widgets.once(
                parent,
                solverService.changed(),
                () -> solverService.answerFor(document) != null,
                () -> new AnswerBar(parent, document, solverService, proofs.solverProofs(), focusBoard));
        PlayBar.addTo(parent, document, playService, gameActions, focusBoard);
        ClassBar.addTo(parent, document, lanService, focusBoard);
    }

    void addPracticeTo(Composite column, Document document, Runnable focusBoard) {
        Widgets.once(
                column,
                practiceService.changed(),
                () -> practiceService.of(document) != null,
                () -> new PracticeBar(column, document, practiceService, focusBoard));
    }

    CommentPanel commentIn(Composite column, Runnable focusBoard) {
        return new CommentPanel(column, openRecords, notices, reviewService, pointing, editor, focusBoard);
    }
}
