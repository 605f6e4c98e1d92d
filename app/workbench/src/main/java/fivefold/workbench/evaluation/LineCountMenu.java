package fivefold.workbench.evaluation;

import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.ui.RowList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** The numbers of lines to analyse, which drop down from the title of a table's last column. */
public final class LineCountMenu {
    public static final List<Integer> COUNTS = List.of(1, 2, 3, 5, 8, 12, 20);

    private LineCountMenu() {}

    static void attach(RowList table, Settings settings) {
        Menu menu = new Menu(table);
        for (int count : COUNTS) {
            MenuItem item = new MenuItem(menu, SWT.CHECK);
            item.setText(Integer.toString(count));
            item.addListener(SWT.Selection, event -> settings.set(Setting.LINES, count));
            menu.addListener(SWT.Show, event -> item.setSelection(settings.get(Setting.LINES) == count));
        }
        table.addListener(SWT.Dispose, event -> menu.dispose());
        table.addListener(SWT.MouseDown, event -> menu.setVisible(table.isOnLastTitle(event.x, event.y)));
    }
}
