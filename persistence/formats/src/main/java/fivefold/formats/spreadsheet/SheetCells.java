package fivefold.formats.spreadsheet;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Keeps text as text in a spreadsheet. */
public final class SheetCells {
    /** A spreadsheet would run a cell that begins so, unless an apostrophe comes first. */
    private static final Pattern FORMULA = Pattern.compile("'*+[=+\\-@＝＋－＠]");

    private SheetCells() {}

    public static CSVFormat dialect(List<String> columns) {
        return CSVFormat.DEFAULT
                .builder()
                .setQuoteMode(QuoteMode.NON_NUMERIC)
                .setHeader(columns.toArray(String[]::new))
                .get();
    }

    /** A cell without the apostrophe that kept it from being a formula. */
    public static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    public static String guarded(String text) {
        String cell = text.replaceAll("\\p{Cc}", " ").strip();
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
