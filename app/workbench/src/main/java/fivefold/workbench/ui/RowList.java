package fivefold.workbench.ui;

import fivefold.session.moves.Fold;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ScrollBar;
import org.jspecify.annotations.Nullable;

/**
 * A table that changes at every step. It is painted, and asks only for the rows in sight, because GTK's own lists
 * measure every row anew after a change and take most of a frame over it.
 */
public final class RowList extends Canvas {
    public static final int NO_ROW = -1;

    /** A column as wide as so many digits. The last one takes what is left. */
    public record Column(String title, String tip, int alignment, int digits) {}

    /**
     * What a row shows.
     *
     * @param ink the colour of the first cell, if it is not the usual one
     */
    public record Row(
            int indent,
            Fold fold,
            @Nullable Image icon,
            @Nullable Color ink,
            List<String> cells) {}

    private final RowPainter painter;
    private final RowSpeaker speaker = new RowSpeaker(this);
    private List<Column> columns = List.of();
    private IntFunction<Row> rows = List.<Row>of()::get;
    private List<Row> inSight = List.of();
    private int count;
    private int top;
    private int selection = NO_ROW;

    /** With {@code folding}, each row has room for the arrow of a fold. */
    public RowList(Composite parent, boolean folding) {
        super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
        painter = new RowPainter(this, folding);
        setBackground(Widgets.blend(this, 0));
        addListener(SWT.Paint, event -> painter.paint(event.gc, columns, inSight, selection - top));
        addListener(SWT.Resize, event -> scrollTo(top));
        addListener(SWT.MouseDown, event -> setFocus());
        addListener(SWT.MouseMove, event -> setToolTipText(tipAt(event.x, event.y)));
        // Without a key listener a canvas never takes the focus.
        addListener(SWT.KeyDown, event -> {});
        addListener(SWT.Traverse, event -> event.doit |= event.keyCode == SWT.TAB);
        getVerticalBar()
                .addListener(SWT.Selection, event -> scrollTo(getVerticalBar().getSelection()));
    }

    public void setColumns(List<Column> others) {
        if (!others.equals(columns)) {
            columns = others;
            redraw();
        }
    }

    /** Nothing is painted unless a row in sight has changed. */
    public void setRows(int rowCount, IntFunction<Row> source) {
        count = rowCount;
        rows = source;
        scrollTo(top);
    }

    /** Shows the rows with one of them selected, and in the middle so that those before and after it are in sight. */
    public void setRowsAround(int selected, int rowCount, IntFunction<Row> source) {
        count = rowCount;
        rows = source;
        scrollTo(selected - (page() - 1) / 2);
        select(selected);
    }

    public void select(int index) {
        if (index != selection) {
            selection = index;
            redraw();
            speaker.selected(index);
        }
    }

    public int rowCount() {
        return count;
    }

    public Row row(int index) {
        return rows.apply(index);
    }

    public int rowAt(int y) {
        int index = top + y / painter.rowHeight() - 1;
        return y >= painter.rowHeight() && index < count ? index : NO_ROW;
    }

    public Rectangle boundsOf(int index) {
        return new Rectangle(0, (index - top + 1) * painter.rowHeight(), getClientArea().width, painter.rowHeight());
    }

    public boolean isOnFold(int index, int x) {
        return painter.isOnFold(row(index), x);
    }

    public boolean isOnLastTitle(int x, int y) {
        return y < painter.rowHeight() && painter.columnAt(columns, x) == columns.size() - 1;
    }

    int selection() {
        return selection;
    }

    /** The number of whole rows below the header. */
    private int page() {
        return Math.max(1, getClientArea().height / painter.rowHeight() - 1);
    }

    private void scrollTo(int wanted) {
        int page = page();
        int first = Math.max(0, Math.min(wanted, count - page));
        List<Row> fresh = IntStream.range(first, Math.min(count, first + page + 1))
                .mapToObj(rows)
                .toList();
        if (first != top || !fresh.equals(inSight)) {
            top = first;
            inSight = fresh;
            redraw();
        }
        ScrollBar bar = getVerticalBar();
        int length = Math.max(count, page);
        if (bar.getSelection() != top || bar.getMaximum() != length || bar.getThumb() != page) {
            bar.setValues(top, 0, length, page, 1, page);
        }
    }

    /** A header explains its column, and a last cell that is cut off is given whole. */
    private @Nullable String tipAt(int x, int y) {
        int column = painter.columnAt(columns, x);
        int index = rowAt(y);
        String tip = "";
        if (y < painter.rowHeight()) {
            tip = columns.get(column).tip();
        } else if (index != NO_ROW && column == columns.size() - 1 && painter.isCutOff(columns, row(index))) {
            tip = row(index).cells().get(column);
        }
        return tip.isEmpty() ? null : Widgets.literal(tip);
    }
}
