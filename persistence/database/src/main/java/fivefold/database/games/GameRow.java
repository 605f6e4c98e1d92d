package fivefold.database.games;

import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.game.text.Ids;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** What a list shows of a stored game. */
public record GameRow(
        int id,
        String black,
        String white,
        String event,
        String date,
        @Nullable Result result,
        @Nullable Rule rule,
        @Nullable Opening opening,
        int plies) {
    static final String COLUMNS = "id, black, white, event, date, result, rule, opening, plies";

    static GameRow read(ResultSet row) throws SQLException {
        return new GameRow(
                row.getInt("id"),
                row.getString("black"),
                row.getString("white"),
                row.getString("event"),
                row.getString("date"),
                Ids.find(Result.class, row.getString("result")),
                Ids.find(Rule.class, row.getString("rule")),
                Ids.find(Opening.class, row.getString("opening")),
                row.getInt("plies"));
    }
}
