package fivefold.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Rows of text in columns as wide as their widest cell. */
final class TextTable {
    private static final Pattern WIDE = Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60]");

    /** The side of its column that a cell keeps to. */
    enum Align {
        LEFT,
        RIGHT
    }

    private final List<Align> columns;
    private final List<List<String>> rows = new ArrayList<>();

    TextTable(Align... columns) {
        this.columns = List.of(columns);
    }

    TextTable row(String... cells) {
        rows.add(List.of(cells));
        return this;
    }

    @Override
    public String toString() {
        int[] widths = new int[columns.size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], widthOf(row.get(column)));
            }
        }
        StringJoiner lines = new StringJoiner("\n");
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String gap = " ".repeat(widths[column] - widthOf(cell));
                line.add(columns.get(column) == Align.LEFT ? cell + gap : gap + cell);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines.toString();
    }

    /** A terminal gives two columns to each character of the East Asian scripts. */
    private static int widthOf(String cell) {
        return cell.codePointCount(0, cell.length())
                + (int) WIDE.matcher(cell).results().count();
    }
}
