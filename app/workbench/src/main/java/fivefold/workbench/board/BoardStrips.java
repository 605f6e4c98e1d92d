package fivefold.workbench.board;

import fivefold.session.events.Notices;
import fivefold.session.lan.LanService;
import fivefold.session.play.PlayService;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.solver.SolverService;
import fivefold.workbench.alerts.Alerts;
import fivefold.workbench.alerts.RuleBar;
import fivefold.workbench.lan.ClassBar;
import fivefold.workbench.play.GameActions;
import fivefold.workbench.play.PlayBar;
import fivefold.workbench.practice.PracticeBar;
import fivefold.workbench.solve.AnswerBar;
import org.eclipse.e4.core.contexts.ContextInjectionFactory;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.swt.widgets.Composite;

/** The strips around one record's board. Each takes no room until it has something to say. */
record BoardStrips(Composite parent, Document document, IEclipseContext services, Runnable focusBoard) {
    void addAbove() {
        services.get(Alerts.class).addBar(parent, document, focusBoard);
        RuleBar.addTo(parent, document, services.get(Editor.class), focusBoard);
    }

    void addBelow() {
        new AnswerBar(
                parent,
                document,
                services.get(SolverService.class),
                services.get(Editor.class),
                services.get(Notices.class),
                focusBoard);
        new PracticeBar(parent, document, services.get(PracticeService.class), focusBoard);
        PlayBar.addTo(
                parent,
                document,
                services.get(PlayService.class),
                ContextInjectionFactory.make(GameActions.class, services),
                focusBoard);
        ClassBar.addTo(parent, document, services.get(LanService.class), focusBoard);
    }
}
