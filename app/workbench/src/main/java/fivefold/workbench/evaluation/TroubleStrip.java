package fivefold.workbench.evaluation;

import fivefold.game.text.Messages;
import fivefold.scene.GameFigures;
import fivefold.session.analysis.AnalysisService;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Says why analysis is not being kept. It stays until it is dismissed, since a passing notice is easily missed. */
final class TroubleStrip {
    private static final Messages TEXT = Messages.of(TroubleStrip.class);

    private TroubleStrip() {}

    static void addTo(Composite grid, AnalysisService analysisService) {
        Composite strip = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(10, 4).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);

        Label message = Forms.wrappingLabel(strip, "analysis-trouble", TEXT.get("trouble"));
        message.setForeground(Widgets.legible(message, GameFigures.ALERT));

        Forms.button(strip, "analysis-trouble-dismiss", TEXT.get("trouble.dismiss"), analysisService::dismissTrouble);

        Runnable refresh = () -> {
            Widgets.setText(message, analysisService.trouble());
            Widgets.show(strip, !analysisService.trouble().isEmpty());
        };
        Widgets.listen(strip, analysisService.changed(), refresh);
        refresh.run();
    }
}
