package fivefold.workbench.games;

import fivefold.database.games.GameRow;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.workbench.ui.ValueTable;
import java.util.List;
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
                List.of(
                        ValueTable.Column.wide(Words.of(Side.BLACK), GameRow::black),
                        ValueTable.Column.wide(Words.of(Side.WHITE), GameRow::white),
                        ValueTable.Column.narrow(TEXT.get("result"), 7, game -> Words.points(game.result())),
                        ValueTable.Column.narrow(TEXT.get("date"), 11, GameRow::date),
                        ValueTable.Column.narrow(
                                TEXT.get("named"), 11, game -> game.opening() == null ? "" : Words.of(game.opening())),
                        ValueTable.Column.wide(TEXT.get("event"), GameRow::event)));
    }
}
