package fivefold.formats.csv;

import static fivefold.formats.spreadsheet.SheetCells.guarded;

import fivefold.formats.moves.MoveCell;
import fivefold.formats.spreadsheet.SheetCells;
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
import org.apache.commons.csv.CSVPrinter;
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

    private CsvWriter() {}

    static void write(Study study, Writer out, DoubleConsumer progress) throws IOException {
        WriteProgress written = new WriteProgress(study.chapters().size(), progress);
        CSVPrinter sheet = SheetCells.dialect(COLUMNS).print(out);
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

    private static String idOf(@Nullable Enum<?> constant) {
        return constant == null ? "" : Ids.of(constant);
    }
}
