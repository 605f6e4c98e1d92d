package fivefold.workbench.games;

import fivefold.database.games.GameColumn;
import fivefold.database.games.GameRow;
import fivefold.game.text.Messages;
import fivefold.workbench.ui.ValueTable;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Composite;

/** The columns of a list of games. */
final class GameTable {
    private static final Messages TEXT = Messages.of(GameTable.class);

    private GameTable() {}

    static ValueTable<GameRow> in(Composite parent, int style, String id) {
        return new ValueTable<>(
                parent,
                style,
                id,
                TEXT.get("games"),
                Stream.of(GameColumn.values()).map(GameTable::column).toList());
    }

    private static ValueTable.Column<GameRow> column(GameColumn column) {
        int digits = switch (column) {
            case BLACK, WHITE -> 10;
            case BLACK_RATING, WHITE_RATING -> 6;
            case RESULT, LENGTH -> 7;
            case DATE -> 11;
            case RULE, OPENING, EVENT -> 10;
        };
        boolean grows = column == GameColumn.BLACK || column == GameColumn.WHITE || column == GameColumn.EVENT;
        return new ValueTable.Column<>(column.title(), digits, grows, column::cell);
    }
}
