package fivefold.workbench.evaluation;

import fivefold.session.analysis.AnalysisService;
import fivefold.session.analysis.LineActions;
import fivefold.session.atlas.AtlasValue;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import java.util.function.BooleanSupplier;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** What the engine thinks of the position, and beside it the second engine if one is chosen. */
public final class EvaluationView {
    private final LinePanel main;

    @Inject
    EvaluationView(
            Composite parent,
            OpenRecords openRecords,
            AnalysisService analysisService,
            Pointing pointing,
            LineActions lines,
            AtlasValue atlas,
            Settings settings) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        TroubleStrip.addTo(parent, analysisService);
        InquiryStrip.addTo(parent, openRecords);
        Composite both = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(both);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(both);
        main = new LinePanel(both, false, openRecords, analysisService, pointing, lines, settings);
        AtlasStrip.addTo(parent, analysisService, atlas);
        BooleanSupplier two = () -> analysisService.engines().size() > 1;
        Widgets.once(both, analysisService.changed(), two, () -> {
            Label divider = new Label(both, SWT.SEPARATOR | SWT.VERTICAL);
            GridDataFactory.fillDefaults().applyTo(divider);
            LinePanel second = new LinePanel(both, true, openRecords, analysisService, pointing, lines, settings);
            Widgets.listen(both, analysisService.changed(), () -> {
                Widgets.show(divider, two.getAsBoolean());
                Widgets.show(second.control(), two.getAsBoolean());
            });
        });
    }

    @Focus
    void focus() {
        main.focus();
    }
}
