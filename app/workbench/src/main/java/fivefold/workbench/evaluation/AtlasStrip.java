package fivefold.workbench.evaluation;

import fivefold.game.text.Messages;
import fivefold.session.analysis.AnalysisService;
import fivefold.session.atlas.AtlasValue;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;

/** Gives the atlas's value of the position, below the engine's lines so that those stay where they are. */
final class AtlasStrip {
    private AtlasStrip() {}

    static void addTo(Composite grid, AnalysisService analysisService, AtlasValue atlas) {
        CLabel value = Widgets.ticker(
                grid, SWT.LEFT, "atlas-value", Messages.of(AtlasStrip.class).get("atlas"));
        value.setMargins(10, 2, 4, 2);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(value);
        Widgets.show(value, false);
        Runnable refresh = () -> {
            atlas.follow();
            value.setText(atlas.brief());
            // Hiding it for the moment of each look-up would make the view flicker.
            if (!atlas.isPending()) {
                Widgets.show(value, atlas.present() != null);
            }
        };
        Widgets.follow(grid, refresh, analysisService.changed(), atlas.changed());
    }
}
