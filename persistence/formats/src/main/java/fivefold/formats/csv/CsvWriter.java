package fivefold.formats.csv;

import fivefold.formats.moves.MoveCell;
import fivefold.formats.tree.WriteProgress;
import fivefold.game.Move;
import fivefold.game.Side;
import fivefold.game.notation.Dates;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.study.edit.AssumedRule;
import fivefold.study.play.Players;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** Writes a row for each game, which spreadsheets take as text and {@link CsvFormat} reads again. */
final class CsvWriter {
    static final List<String> COLUMNS = List.of(
            "black",
            "black rating",
            "white",
            "white rating",
            "result",
            "date",
            "event",
            "site",
            "round",
            "title",
            "rule",
            "size",
            "opening",
            "placed by",
            "length",
            "moves");

    /** A spreadsheet would run a cell that begins so, unless an apostrophe comes first. */
    private static final Pattern FORMULA = Pattern.compile("'*+[=+\\-@＝＋－＠]");

    private static final CSVFormat DIALECT = CSVFormat.DEFAULT
            .builder()
            .setQuoteMode(QuoteMode.NON_NUMERIC)
            .setHeader(COLUMNS.toArray(String[]::new))
            .get();

    private CsvWriter() {}

    static void write(Study study, Writer out, DoubleConsumer progress) throws IOException {
        WriteProgress written = new WriteProgress(study.chapters().size(), progress);
        CSVPrinter sheet = DIALECT.print(out);
        for (Chapter game : study.chapters()) {
            GameInfo info = game.info();
            List<Move> moves = game.mainLine();
            Opening opening = Opening.of(game.start(), moves);
            sheet.printRecord(
                    guarded(info.get(GameInfo.Tag.BLACK)),
                    Players.ratingOf(game, Side.BLACK),
                    guarded(info.get(GameInfo.Tag.WHITE)),
                    Players.ratingOf(game, Side.WHITE),
                    // In words, since a spreadsheet takes "1-0" for a date.
                    idOf(info.result() != null ? info.result() : AssumedRule.resultOnTheBoard(game)),
                    guarded(Dates.normalize(info.get(GameInfo.Tag.DATE))),
                    guarded(info.get(GameInfo.Tag.EVENT)),
                    guarded(info.get(GameInfo.Tag.SITE)),
                    guarded(info.get(GameInfo.Tag.ROUND)),
                    guarded(game.title()),
                    Ids.of(game.start().rule()),
                    game.start().size(),
                    opening == null ? "" : opening.english(),
                    idOf(Players.openerOf(game)),
                    moves.size(),
                    MoveCell.textOf(game));
            written.step();
        }
        sheet.flush();
    }

    /** A cell without the apostrophe that kept it from being a formula. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }

    private static String guarded(String text) {
        String cell = text.replaceAll("\\p{Cc}", " ").strip();
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }

    private static String idOf(@Nullable Enum<?> constant) {
        return constant == null ? "" : Ids.of(constant);
    }
}
