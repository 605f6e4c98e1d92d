package fivefold.workbench.application;

import fivefold.workbench.board.RecordPart;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;

/** A letter typed in a list or a graph begins a move on the board, instead of a search that nobody asked for. */
final class TypedMoves {
    @Inject
    TypedMoves(Display display, RecordTabs tabs, MApplication application, EModelService models) {
        display.addFilter(SWT.KeyDown, key -> {
            Object id = key.widget.getData(Widgets.ID);
            boolean view = key.widget instanceof Tree || key.widget instanceof Table || key.widget instanceof Canvas;
            boolean typing = key.widget instanceof StyledText field && field.getEditable();
            if (view
                    && !typing
                    && id != null
                    && !id.equals(RecordPart.BOARD)
                    && RecordPart.beginsMove(key)
                    && isInWorkbench((Control) key.widget, application, models)) {
                key.doit = false;
                tabs.focusBoard().beginMove(key.character);
            }
        });
    }

    /** The window and its torn-off views, and not a dialog or a presentation, whose letters are their own. */
    private static boolean isInWorkbench(Control control, MApplication application, EModelService models) {
        return models.findElements(application, null, MWindow.class).stream()
                .anyMatch(window -> control.getShell().equals(window.getWidget()));
    }
}
