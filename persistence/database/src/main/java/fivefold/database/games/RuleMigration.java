package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.Sqlite;
import fivefold.game.study.Chapter;
import fivefold.records.RecordException;
import fivefold.records.files.SourceRule;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Makes version 2 of version 1, which holds games under assumed rules that their source or their moves contradict. The
 * rule is part of every position's key, so all games are stored anew, and two that turn out to be one are united.
 */
final class RuleMigration {
    private static final List<String> EMPTYING = List.of(
            "DELETE FROM games", "DELETE FROM positions", "ALTER TABLE records RENAME TO earlier", GameSchema.RECORDS);

    private RuleMigration() {}

    static void run(Connection connection, DoubleConsumer progress) throws SQLException, IOException, RecordException {
        if (!changesAnyGame(connection)) {
            return;
        }
        for (String statement : EMPTYING) {
            Sqlite.execute(connection, statement);
        }
        try (Batch batch = new Batch(connection);
                Sql earlier = new Sql(connection, "SELECT json FROM earlier WHERE id = ?")) {
            List<Integer> ids = Sql.select(connection, "SELECT id FROM earlier ORDER BY id", row -> row.getInt(1));
            for (int index = 0; index < ids.size(); index++) {
                if (index % (ids.size() / 100 + 1) == 0) {
                    progress.accept((double) index / ids.size());
                }
                int id = ids.get(index);
                byte[] json = earlier.rows(row -> row.getBytes(1), id).get(0);
                batch.store(SourceRule.settled(JsonPieces.readStudy(json).chapter(0)), id);
            }
            batch.finish();
        }
        Sqlite.execute(connection, "DROP TABLE earlier");
        progress.accept(1);
    }

    @SuppressWarnings("ReferenceEquality") // a game that is right already comes back itself
    private static boolean changesAnyGame(Connection connection) throws SQLException, IOException, RecordException {
        String assumed = "SELECT id FROM records WHERE instr(CAST(json AS TEXT), '\"ruleAssumed\"') > 0";
        for (int id : Sql.select(connection, assumed, row -> row.getInt(1))) {
            Chapter game = GameDatabase.recordOf(connection, id).orElseThrow();
            if (SourceRule.settled(game) != game) {
                return true;
            }
        }
        return false;
    }
}
