package fivefold.workbench.menus;

import fivefold.game.text.Messages;
import fivefold.session.help.MenuEntry;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.ValueTable;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.function.IntConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A list of entries under a field that narrows it. The keyboard stays in the field, and the arrows move in the list. */
abstract class EntryDialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(EntryDialog.class);
    private static final int WIDTH_IN_DIGITS = 96;
    private static final int ROWS = 15;

    private final List<MenuEntry> entries;

    EntryDialog(String title, String action, List<MenuEntry> entries) {
        super(title, action);
        this.entries = entries;
    }

    abstract List<ValueTable.Column<MenuEntry>> columns();

    /** Told whenever the selection changes; null if the list is empty. */
    abstract void selected(@Nullable MenuEntry entry);

    @Override
    protected final void fill(Composite area) {
        Text field = Forms.field(area, "entry-filter", TEXT.get("filter"));
        ValueTable<MenuEntry> list = new ValueTable<>(
                area, SWT.SINGLE | SWT.BORDER, "entries", getShell().getText(), columns());
        Table table = list.control();
        // An empty table may not know its rows' height yet.
        int rowHeight = Math.max(table.getItemHeight(), Widgets.widthOf(table, 2));
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(Widgets.widthOf(table, WIDTH_IN_DIGITS), ROWS * rowHeight)
                .applyTo(table);
        IntConsumer select = index -> {
            table.setSelection(Math.max(0, Math.min(table.getItemCount() - 1, index)));
            selected(list.selected().stream().findFirst().orElse(null));
        };
        Runnable narrow = () -> {
            List<MenuEntry> found = MenuEntry.matching(entries, field.getText());
            list.show(found);
            for (int index = 0; index < found.size(); index++) {
                table.getItem(index).setForeground(found.get(index).enabled() ? null : Widgets.blend(table, 0.45));
            }
            select.accept(0);
        };
        field.addListener(SWT.Modify, event -> narrow.run());
        field.addListener(SWT.KeyDown, event -> {
            int step = switch (event.keyCode) {
                case SWT.ARROW_DOWN -> 1;
                case SWT.ARROW_UP -> -1;
                case SWT.PAGE_DOWN -> ROWS;
                case SWT.PAGE_UP -> -ROWS;
                default -> 0;
            };
            if (step != 0) {
                event.doit = false;
                select.accept(table.getSelectionIndex() + step);
            }
        });
        list.onSelect(this::selected);
        list.onOpen(entry -> okPressed());
        narrow.run();
    }
}
