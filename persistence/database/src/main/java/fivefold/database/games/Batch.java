package fivefold.database.games;

import fivefold.database.sqlite.Sql;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Study;
import fivefold.game.text.Ids;
import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds games within one transaction. */
final class Batch implements AutoCloseable {
    /** A tag that either game lacks does not tell them apart, and nor does a date that is only less exact. */
    private static final String SAME_GAME = """
            SELECT 1 FROM games WHERE line = ?1 AND %s AND %s
              AND (?4 = '' OR date = '' OR instr(date, ?4) = 1 OR instr(?4, date) = 1)
              AND (?5 = '' OR round_words IN ('', ?5))
              AND (?6 = '' OR event_words IN ('', ?6) OR (date <> '' AND ?4 <> '' AND black_words <> '' AND ?2 <> ''))
              AND (?7 = '' OR result IN ('', ?7))
            LIMIT 1""";

    private final Connection connection;
    private final Sql sameNamed;
    private final Sql sameUnnamed;
    private final Sql addGame;
    private final Sql addRecord;
    private final PositionRows positions = new PositionRows();
    private int nextId;

    Batch(Connection connection) throws SQLException {
        this.connection = connection;
        // With both names the index finds the game at once, however many others have its moves.
        sameNamed = new Sql(connection, SAME_GAME.formatted("black_words IN ('', ?2)", "white_words IN ('', ?3)"));
        sameUnnamed = new Sql(
                connection,
                SAME_GAME.formatted("(?2 = '' OR black_words IN ('', ?2))", "(?3 = '' OR white_words IN ('', ?3))"));
        addGame = new Sql(connection, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        addRecord = new Sql(connection, "INSERT INTO records VALUES (?, ?)");
        nextId = GameDatabase.lastId(connection) + 1;
    }

    boolean holds(Entry entry) throws SQLException {
        String black = entry.words(GameInfo.Tag.BLACK);
        String white = entry.words(GameInfo.Tag.WHITE);
        return !(black.isEmpty() || white.isEmpty() ? sameUnnamed : sameNamed)
                .rows(
                        row -> true,
                        entry.line(),
                        black,
                        white,
                        entry.date(),
                        entry.words(GameInfo.Tag.ROUND),
                        entry.words(GameInfo.Tag.EVENT),
                        idOf(entry.result()))
                .isEmpty();
    }

    void add(Entry entry) throws SQLException, IOException, RecordException {
        int id = nextId++;
        addGame.run(
                id,
                entry.line(),
                Ids.of(entry.game().start().rule()),
                entry.tag(GameInfo.Tag.BLACK),
                entry.tag(GameInfo.Tag.WHITE),
                entry.tag(GameInfo.Tag.EVENT),
                entry.date(),
                idOf(entry.result()),
                idOf(entry.opening()),
                entry.moves().size(),
                entry.words(GameInfo.Tag.BLACK),
                entry.words(GameInfo.Tag.WHITE),
                entry.words(GameInfo.Tag.EVENT),
                entry.words(GameInfo.Tag.ROUND));
        addRecord.run(id, JsonPieces.write(Study.of(entry.game())));
        positions.add(id, entry);
        if (positions.isFull() || nextId % (1 << Visits.SHELF_BITS) == 0) {
            finish();
        }
    }

    /** Must come before the commit. */
    void finish() throws SQLException {
        positions.writeTo(connection, (nextId - 1) >> Visits.SHELF_BITS);
    }

    @Override
    public void close() throws SQLException {
        for (Sql statement : List.of(sameNamed, sameUnnamed, addGame, addRecord)) {
            statement.close();
        }
    }

    static String idOf(@Nullable Enum<?> constant) {
        return constant == null ? "" : Ids.of(constant);
    }
}
