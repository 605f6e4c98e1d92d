package fivefold.workbench.games;

import fivefold.database.games.GameRow;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.game.text.Words;
import fivefold.workbench.ui.Listed;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** The columns of a list of games. */
final class GameTable {
    private static final Messages TEXT = Messages.of(GameTable.class);

    private GameTable() {}

    static Listed<GameRow> in(Composite parent, int style, String id) {
        return new Listed<>(
                parent,
                style,
                id,
                TEXT.get("games"),
                List.of(
                        Listed.Column.wide(Words.of(Side.BLACK), GameRow::black),
                        Listed.Column.wide(Words.of(Side.WHITE), GameRow::white),
                        Listed.Column.narrow(TEXT.get("result"), 7, game -> Words.points(game.result())),
                        Listed.Column.narrow(TEXT.get("date"), 11, GameRow::date),
                        Listed.Column.narrow(
                                TEXT.get("named"), 11, game -> game.opening() == null ? "" : Words.of(game.opening())),
                        Listed.Column.wide(TEXT.get("event"), GameRow::event)));
    }
}
