package fivefold.workbench.proof;

import fivefold.session.moves.Fold;
import fivefold.workbench.shell.RecordTabs;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.RowList;
import fivefold.workbench.ui.Widgets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A row of buttons, a summary, and a list whose rows can be clicked. A click hands the keyboard back to the board. */
final class ListPanel {
    private final RecordTabs tabs;
    private final Label summary;
    private final Composite buttons;
    private final RowList list;
    private final Map<Button, BooleanSupplier> enablements = new HashMap<>();

    ListPanel(Composite parent, String id, String spoken, RecordTabs tabs, IntConsumer clicked) {
        this.tabs = tabs;
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        buttons = Forms.row(parent, 0);
        summary = Forms.paragraph(Forms.row(parent, 1), id + "-summary", "");
        list = Widgets.name(new RowList(parent, false), id, spoken);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(list);
        list.addListener(SWT.MouseDown, event -> {
            int row = list.rowAt(event.y);
            if (event.button == 1 && event.count == 1 && row != RowList.NO_ROW) {
                clicked.accept(row);
                tabs.focusBoard();
            }
        });
    }

    RowList list() {
        return list;
    }

    void addButton(String id, String text, String tip, BooleanSupplier enabled, Runnable action) {
        ((GridLayout) buttons.getLayout()).numColumns++;
        Button button = Forms.button(buttons, id, text, () -> {
            tabs.focusBoard();
            if (enabled.getAsBoolean()) {
                action.run();
            }
        });
        button.setToolTipText(tip);
        enablements.put(button, enabled);
    }

    void show(String words, int count, IntFunction<List<String>> cells, int selected) {
        enablements.forEach((button, enabled) -> button.setEnabled(enabled.getAsBoolean()));
        Widgets.setText(summary, words);
        list.setRows(count, index -> new RowList.Row(0, Fold.NONE, null, null, cells.apply(index)));
        list.select(selected);
    }
}
