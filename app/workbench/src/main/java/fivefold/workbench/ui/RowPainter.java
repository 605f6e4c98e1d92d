package fivefold.workbench.ui;

import fivefold.session.moves.Fold;
import fivefold.workbench.paint.Sprites;
import fivefold.workbench.ui.RowList.Column;
import fivefold.workbench.ui.RowList.Row;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Control;

/** Draws a {@link RowList}, and knows where its parts lie. */
final class RowPainter {
    private static final int GAP = 5;
    private static final int ROW_GAP = 3;
    private static final int INDENT = 16;
    private static final int ICON = 18;

    /** Deeper folds push the outer ones against the left edge, and not the other columns out of sight. */
    private static final int MOST_INDENTS = 4;

    private final Control list;
    private final Sprites sprites;
    private final int foldWidth;
    private final int digitWidth;
    private final int textHeight;
    private int indentsReserved;
    private int indentsHidden;

    RowPainter(Control list, boolean folding) {
        this.list = list;
        this.sprites = new Sprites(list);
        this.foldWidth = folding ? INDENT : 0;
        var digit = extentOf("0");
        this.digitWidth = digit.x;
        this.textHeight = digit.y;
    }

    int rowHeight() {
        return Math.max(ICON, textHeight) + ROW_GAP;
    }

    int columnAt(List<Column> columns, int x) {
        return (int) IntStream.range(1, columns.size())
                .filter(column -> leftOf(columns, column) <= x)
                .count();
    }

    boolean isOnFold(Row row, int x) {
        return row.fold() != Fold.NONE && x < leftOf(row) + foldWidth;
    }

    boolean isCutOff(List<Column> columns, Row row) {
        int last = columns.size() - 1;
        return leftOf(columns, last) + GAP + extentOf(row.cells().get(last)).x > list.getSize().x;
    }

    void paint(GC gc, List<Column> columns, List<Row> rows, int selected) {
        int deepest = rows.stream().mapToInt(Row::indent).max().orElse(0);
        indentsHidden = Math.max(0, deepest - MOST_INDENTS);
        indentsReserved = Math.max(indentsReserved, deepest - indentsHidden);

        int width = list.getSize().x;
        gc.setForeground(Widgets.quiet(list));
        cells(gc, columns, columns.stream().map(Column::title).toList(), 0, 0);
        gc.setBackground(Widgets.blend(list, 0.14));
        gc.fillRectangle(0, rowHeight() - 1, width, 1);

        Color plain = Widgets.blend(list, 1);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            int y = (index + 1) * rowHeight();
            Color text = plain;
            Color first = Objects.requireNonNullElse(row.ink(), plain);
            if (index == selected) {
                gc.setBackground(list.getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION));
                gc.fillRectangle(0, y, width, rowHeight());
                text = list.getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION_TEXT);
                first = text;
            }
            fold(gc, row, y + rowHeight() / 2, text);
            head(gc, row, y, first);
            gc.setForeground(text);
            cells(gc, columns, row.cells(), 1, y);
        }
    }

    private void fold(GC gc, Row row, int y, Color colour) {
        if (row.fold() != Fold.NONE) {
            int x = leftOf(row) + foldWidth / 2 - 1;
            gc.setBackground(colour);
            gc.fillPolygon(
                    row.fold() == Fold.OPEN
                            ? new int[] {x - 4, y - 2, x + 4, y - 2, x, y + 3}
                            : new int[] {x - 2, y - 4, x - 2, y + 4, x + 3, y});
        }
    }

    private void head(GC gc, Row row, int y, Color colour) {
        int x = leftOf(row) + foldWidth;
        Image icon = row.icon();
        if (icon != null) {
            sprites.stamp(gc, icon, x, y + (rowHeight() - ICON) / 2);
        }
        gc.setForeground(colour);
        write(gc, row.cells().get(0), x + ICON + 1, y);
    }

    private void cells(GC gc, List<Column> columns, List<String> texts, int from, int y) {
        for (int column = from; column < texts.size(); column++) {
            String text = texts.get(column);
            if (!text.isEmpty()) {
                int x = columns.get(column).alignment() == SWT.RIGHT
                        ? leftOf(columns, column + 1) - GAP - sprites.extent(gc, text).x
                        : leftOf(columns, column) + 2 * GAP;
                write(gc, text, x, y);
            }
        }
    }

    private void write(GC gc, String text, int x, int rowTop) {
        // Other scripts come from other fonts, which may be taller.
        int height = text.chars().allMatch(letter -> letter < 0x80) ? textHeight : sprites.extent(gc, text).y;
        gc.drawString(text, x, rowTop + (rowHeight() - height) / 2, true);
    }

    private int leftOf(Row row) {
        return GAP + Math.max(0, row.indent() - indentsHidden) * INDENT;
    }

    private int leftOf(List<Column> columns, int column) {
        int left = column == 0 ? 0 : indentsReserved * INDENT;
        for (Column before : columns.subList(0, column)) {
            left += before.digits() * digitWidth;
        }
        return left;
    }

    private org.eclipse.swt.graphics.Point extentOf(String text) {
        GC gc = new GC(list);
        try {
            return gc.stringExtent(text);
        } finally {
            gc.dispose();
        }
    }
}
