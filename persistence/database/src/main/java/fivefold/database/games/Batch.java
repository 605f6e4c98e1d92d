package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.game.Rule;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Adds games within one transaction. */
final class Batch implements AutoCloseable {
    private final Connection connection;
    private final Duplicates duplicates;
    private final Sql putGame;
    private final Sql putRecord;
    private final Set<Rule> rules;
    private final PositionRows positions = new PositionRows();

    /** Their visits may not be written yet, so they are taken out last. */
    private final Map<Integer, GameEntry> superseded = new HashMap<>();

    private int lastId;

    /** What became of a game. */
    enum Effect {
        ADDED,
        /** It was there, and gained notes, variations, information or its rule. */
        UPDATED,
        DUPLICATE
    }

    Batch(Connection connection) throws SQLException {
        this.connection = connection;
        duplicates = new Duplicates(connection);
        putGame = new Sql(connection, GameRows.PUT);
        putRecord = new Sql(connection, "REPLACE INTO records VALUES (?, ?)");
        rules = GameDatabase.rulesIn(connection);
        lastId = GameDatabase.lastId(connection);
    }

    /** A new game gets the next id, but none below {@code leastId}. */
    Effect store(Chapter game, int leastId) throws SQLException, IOException, RecordException {
        GameEntry entry = GameEntry.of(game);
        Duplicates.Copy copy = duplicates.copyOf(entry, rules);
        if (copy == null) {
            add(entry, leastId);
            return Effect.ADDED;
        }
        Chapter union = GameUnion.of(copy.game(), game);
        if (Arrays.equals(json(union), json(copy.game()))) {
            return Effect.DUPLICATE;
        }
        GameEntry before = GameEntry.of(copy.game());
        GameEntry after = GameEntry.of(union);
        if (after.line() == before.line() && after.result() == before.result()) {
            put(copy.id(), after);
        } else {
            GameDatabase.deleteRows(connection, copy.id());
            superseded.put(copy.id(), before);
            add(after, leastId);
        }
        return Effect.UPDATED;
    }

    /** Must come before the commit. */
    void finish() throws SQLException {
        writePositions();
        for (Map.Entry<Integer, GameEntry> gone : superseded.entrySet()) {
            PositionRows.remove(connection, gone.getKey(), gone.getValue());
        }
        Catalogue.outdate(connection);
    }

    @Override
    public void close() throws SQLException {
        duplicates.close();
        putGame.close();
        putRecord.close();
    }

    private void add(GameEntry entry, int leastId) throws SQLException, IOException, RecordException {
        int id = Math.max(leastId, lastId + 1);
        if (positions.isFull() || id >> Visits.SHELF_BITS != lastId >> Visits.SHELF_BITS) {
            writePositions();
        }
        lastId = id;
        put(id, entry);
        positions.add(id, entry);
        rules.add(entry.game().start().rule());
    }

    private void put(int id, GameEntry entry) throws SQLException, IOException, RecordException {
        GameRows.put(putGame, id, entry);
        putRecord.run(id, json(entry.game()));
    }

    private void writePositions() throws SQLException {
        positions.writeTo(connection, lastId >> Visits.SHELF_BITS);
    }

    static byte[] json(Chapter game) throws IOException, RecordException {
        return JsonPieces.write(Study.of(game));
    }
}
