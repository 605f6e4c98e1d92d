package fivefold.workbench.ui;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** A native table of values, whose columns share its width. For lists that change seldom. */
public final class ValueTable<T> {
    private final Table table;
    private final List<Column<T>> columns;
    private List<T> values = List.of();

    /**
     * One column.
     *
     * @param digits its least width
     * @param grows whether it takes a part of the room that is left; if not, it is a figure or a short word
     */
    public record Column<T>(String title, int digits, boolean grows, Function<T, String> cell) {
        public static <T> Column<T> wide(String title, Function<T, String> cell) {
            return new Column<>(title, 8, true, cell);
        }

        public static <T> Column<T> narrow(String title, int digits, Function<T, Object> cell) {
            return new Column<>(title, digits, false, value -> cell.apply(value).toString());
        }
    }

    /** {@code style} is {@link SWT#SINGLE} or {@link SWT#MULTI}, with or without a border. */
    public ValueTable(Composite parent, int style, String id, String spoken, List<Column<T>> columns) {
        this.columns = columns;
        table = Widgets.name(new Table(parent, style | SWT.FULL_SELECTION), id, spoken);
        table.setHeaderVisible(true);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(table);
        columns.forEach(column -> new TableColumn(table, SWT.LEFT).setText(column.title));
        table.addListener(SWT.Resize, event -> fit());
    }

    public Table control() {
        return table;
    }

    /** Keeps the selection where it is. */
    public void show(List<T> others) {
        values = others;
        table.setItemCount(others.size());
        for (int index = 0; index < others.size(); index++) {
            T value = others.get(index);
            table.getItem(index)
                    .setText(columns.stream()
                            .map(column -> column.cell.apply(value).replaceAll("[\\s\\p{Cc}]+", " "))
                            .toArray(String[]::new));
        }
    }

    public List<T> selected() {
        return Arrays.stream(table.getSelectionIndices()).mapToObj(values::get).toList();
    }

    public void onSelect(Consumer<T> action) {
        table.addListener(
                SWT.Selection, event -> selected().stream().findFirst().ifPresent(action));
    }

    /** For a double click, and Enter. */
    public void onOpen(Consumer<T> action) {
        table.addListener(
                SWT.DefaultSelection, event -> selected().stream().findFirst().ifPresent(action));
    }

    private void fit() {
        int digit = Widgets.widthOf(table, 1);
        int spare = table.getSize().x
                - digit * (2 + columns.stream().mapToInt(Column::digits).sum());
        long growing = Math.max(1, columns.stream().filter(Column::grows).count());
        for (int index = 0; index < columns.size(); index++) {
            Column<T> column = columns.get(index);
            table.getColumn(index)
                    .setWidth(digit * column.digits + (column.grows ? (int) (Math.max(0, spare) / growing) : 0));
        }
    }
}
