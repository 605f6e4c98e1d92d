package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.Sqlite;
import fivefold.database.sqlite.VersionedFile;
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
 * Brings a file of version 1 or 2 up to date, by writing each game's row anew. Version 1 may hold games under assumed
 * rules that their source or their moves contradict. The rule is part of every position's key, so all games are then
 * stored anew, and two that turn out to be one are united.
 */
final class Migration {
    private static final List<String> EMPTYING = List.of(
            "DELETE FROM games", "DELETE FROM positions", "ALTER TABLE records RENAME TO earlier", GameSchema.RECORDS);

    private interface GameStep {
        void take(int id, Chapter game) throws SQLException, IOException, RecordException;
    }

    private Migration() {}

    static void run(Connection connection, DoubleConsumer progress) throws SQLException, IOException, RecordException {
        VersionedFile.Step.of(GameSchema.VERSION_3).run(connection);
        if (GameDatabase.lastId(connection) == 0) {
            return;
        }
        if (changesAnyGame(connection)) {
            VersionedFile.Step.of(EMPTYING).run(connection);
            try (Batch batch = new Batch(connection)) {
                forEachGame(connection, "earlier", progress, (id, game) -> batch.store(SourceRule.settled(game), id));
                batch.finish();
            }
            Sqlite.execute(connection, "DROP TABLE earlier");
        } else {
            try (Sql put = new Sql(connection, GameRows.PUT)) {
                forEachGame(connection, "records", progress, (id, game) -> GameRows.put(put, id, GameEntry.of(game)));
            }
        }
        progress.accept(1);
    }

    private static void forEachGame(Connection connection, String table, DoubleConsumer progress, GameStep step)
            throws SQLException, IOException, RecordException {
        List<Integer> ids = Sql.select(connection, "SELECT id FROM " + table + " ORDER BY id", row -> row.getInt(1));
        try (Sql record = new Sql(connection, "SELECT json FROM " + table + " WHERE id = ?")) {
            for (int index = 0; index < ids.size(); index++) {
                if (index % (ids.size() / 100 + 1) == 0) {
                    progress.accept((double) index / ids.size());
                }
                int id = ids.get(index);
                byte[] json = record.rows(row -> row.getBytes(1), id).get(0);
                step.take(id, JsonPieces.readStudy(json).chapter(0));
            }
        }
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
