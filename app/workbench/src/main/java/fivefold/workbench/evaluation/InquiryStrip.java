package fivefold.workbench.evaluation;

import fivefold.engine.preparation.Inquiry;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Tool;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Says that the lines below answer a narrower question than "what is best?", and offers the way back. */
final class InquiryStrip {
    private static final Messages TEXT = Messages.of(InquiryStrip.class);

    private InquiryStrip() {}

    static void addTo(Composite grid, OpenRecords openRecords) {
        Composite strip = new Composite(grid, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(10, 4, 2, 0)
                .applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        CLabel question = Widgets.ticker(strip, SWT.LEFT, "inquiry", TEXT.get("inquiry"));
        ToolItem end = new ToolItem(
                Widgets.name(new ToolBar(strip, SWT.FLAT | SWT.RIGHT), "inquiry-end", TEXT.get("inquiry.end")),
                SWT.PUSH);
        end.setText(TEXT.get("inquiry.end"));
        end.setToolTipText(TEXT.get("inquiry.end.tip"));
        end.addListener(SWT.Selection, event -> {
            openRecords.active().tools().inquire(null);
            openRecords.active().tools().use(Tool.PLAY);
        });
        Runnable refresh = () -> {
            Inquiry inquiry = openRecords.active().tools().inquiry();
            Widgets.show(strip, inquiry != null);
            if (inquiry != null) {
                String points = Notation.spaced(List.copyOf(inquiry.points()));
                question.setText(TEXT.get("inquiry." + Ids.of(inquiry.kind()), points, inquiry.count()));
            }
        };
        Widgets.listen(strip, openRecords.changed(), refresh);
        refresh.run();
    }
}
