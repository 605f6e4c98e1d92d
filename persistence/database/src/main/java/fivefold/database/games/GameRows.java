package fivefold.database.games;

import static java.util.Objects.requireNonNull;

import fivefold.database.sqlite.Sql;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.study.GameInfo;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes and reads the table of games. */
final class GameRows {
    static final String PUT = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

    private static final String COLUMNS = """
            id, black, black_words, white, white_words, black_rating, white_rating, event, event_words, date, result,
            rule, size, opening, opener, first_moves, plies""";

    /** One copy of each name, event and date, most of which recur in many games. */
    private final Map<Object, Object> shared = new HashMap<>();

    private final Map<String, Result> results = byId(Result.values());
    private final Map<String, Rule> rules = byId(Rule.values());
    private final Map<String, Opening> openings = byId(Opening.values());
    private final Map<String, Side> sides = byId(Side.values());

    private GameRows() {}

    /** {@code statement} is {@link #PUT}. */
    static void put(Sql statement, int id, GameEntry entry) throws SQLException {
        GameRow row = entry.row(id);
        statement.run(
                id,
                entry.line(),
                Ids.of(row.rule()),
                row.black().text(),
                row.white().text(),
                row.event(),
                row.date(),
                idOf(row.result()),
                idOf(row.opening()),
                row.plies(),
                row.black().words(),
                row.white().words(),
                row.eventWords(),
                entry.words(GameInfo.Tag.ROUND),
                row.blackRating(),
                row.whiteRating(),
                row.size(),
                idOf(row.opener()),
                row.firstMoves());
    }

    /** The rows for which an SQL condition holds. */
    static List<GameRow> where(Connection connection, String condition, Object... values)
            throws SQLException, IOException, RecordException {
        String source = " FROM games WHERE " + condition;
        if (GameSchema.isUpToDate(connection)) {
            return Sql.select(connection, "SELECT " + COLUMNS + source, new GameRows()::read, values);
        }
        List<GameRow> rows = new ArrayList<>();
        for (int id : Sql.select(connection, "SELECT id" + source, row -> row.getInt(1), values)) {
            rows.add(GameEntry.of(GameDatabase.recordOf(connection, id).orElseThrow())
                    .row(id));
        }
        return rows;
    }

    /** From the index, without reading the rows. */
    static Map<Rule, Long> countsByRule(Connection connection) throws SQLException {
        Map<Rule, Long> counts = new EnumMap<>(Rule.class);
        for (Rule rule : GameDatabase.rulesIn(connection)) {
            String count = "SELECT count(*) FROM games WHERE rule = ?";
            counts.put(
                    rule,
                    Sql.select(connection, count, row -> row.getLong(1), Ids.of(rule))
                            .get(0));
        }
        return counts;
    }

    static String idOf(@Nullable Enum<?> constant) {
        return constant == null ? "" : Ids.of(constant);
    }

    private GameRow read(ResultSet row) throws SQLException {
        return new GameRow(
                row.getInt(1),
                share(new GameRow.Name(row.getString(2), row.getString(3))),
                share(new GameRow.Name(row.getString(4), row.getString(5))),
                (Integer) row.getObject(6),
                (Integer) row.getObject(7),
                share(row.getString(8)),
                share(row.getString(9)),
                share(row.getString(10)),
                results.get(row.getString(11)),
                requireNonNull(rules.get(row.getString(12))),
                row.getInt(13),
                openings.get(row.getString(14)),
                sides.get(row.getString(15)),
                share(row.getString(16)),
                row.getInt(17));
    }

    @SuppressWarnings("unchecked") // each value is its own key
    private <T> T share(T value) {
        return (T) shared.computeIfAbsent(value, first -> first);
    }

    private static <E extends Enum<E>> Map<String, E> byId(E[] constants) {
        return Stream.of(constants).collect(Collectors.toMap(Ids::of, constant -> constant));
    }
}
