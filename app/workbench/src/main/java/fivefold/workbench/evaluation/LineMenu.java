package fivefold.workbench.evaluation;

import fivefold.game.study.Candidate;
import fivefold.game.text.Messages;
import fivefold.session.analysis.LineActions;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.jspecify.annotations.Nullable;

/** The context menu of a line. It keeps the line that was clicked, however the table changes while it is open. */
final class LineMenu {
    private static final Messages TEXT = Messages.of(LineMenu.class);

    private LineMenu() {}

    static void attach(
            Control table, OpenRecords openRecords, LineActions lines, IntFunction<@Nullable Candidate> lineAt) {
        Menu menu = new Menu(table);
        table.setMenu(menu);
        table.addListener(SWT.MenuDetect, event -> {
            Candidate line = lineAt.apply(table.toControl(event.x, event.y).y);
            event.doit = line != null;
            if (line != null) {
                Arrays.stream(menu.getItems()).forEach(MenuItem::dispose);
                Widgets.menuItem(
                        menu,
                        TEXT.get("menu.play", line.move()),
                        () -> lines.playFirstMove(openRecords.active(), line));
                Widgets.menuItem(
                        menu, TEXT.get("menu.add", line.move()), () -> lines.addToTree(openRecords.active(), line));
            }
        });
    }
}
