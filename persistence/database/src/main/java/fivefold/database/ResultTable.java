package fivefold.database;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** One engine's rows, for the length of a transaction. They hold each position in its canonical orientation. */
final class ResultTable implements AutoCloseable {

    private final Connection connection;
    private final String engine;
    private final PreparedStatement select;

    ResultTable(Connection connection, String engine) throws SQLException {
        this.connection = connection;
        this.engine = engine;
        this.select =
                connection.prepareStatement("SELECT part, evaluation FROM results WHERE position = ? AND engine = ?");
    }

    /** A row that is damaged, or that another position with the same key wrote, counts as absent. */
    Map<String, Evaluation> partsOf(Position position) throws SQLException {
        select.setLong(1, position.key().value());
        select.setString(2, engine);
        Map<String, Evaluation> parts = new HashMap<>();
        try (ResultSet rows = select.executeQuery()) {
            while (rows.next()) {
                Symmetry symmetry = position.canonicalSymmetry();
                Evaluation found = EvaluationBytes.read(rows.getBytes(2), position.transformed(symmetry));
                if (found != null) {
                    parts.put(rows.getString(1), found.transformed(symmetry.inverse(), position.size()));
                }
            }
        }
        return parts;
    }

    void put(Position position, String part, Evaluation evaluation) throws SQLException {
        Symmetry symmetry = position.canonicalSymmetry();
        Evaluation turned = evaluation.transformed(symmetry, position.size());
        try (PreparedStatement insert = connection.prepareStatement("REPLACE INTO results VALUES (?, ?, ?, ?, ?)")) {
            insert.setLong(1, position.key().value());
            insert.setString(2, engine);
            insert.setString(3, part);
            insert.setInt(4, worthOf(evaluation));
            insert.setBytes(5, EvaluationBytes.of(turned, position.transformed(symmetry)));
            insert.executeUpdate();
        }
    }

    /** Drops rows of any engine. The pages that they leave are used again, so the file stops growing. */
    void trimTo(long bytes) throws SQLException {
        try (PreparedStatement drop = connection.prepareStatement(
                "DELETE FROM results WHERE rowid IN (SELECT rowid FROM results ORDER BY worth, rowid LIMIT 1)")) {
            boolean anyLeft = true;
            while (anyLeft && bytesInUse() > bytes) {
                anyLeft = drop.executeUpdate() > 0;
            }
        }
    }

    @Override
    public void close() throws SQLException {
        select.close();
    }

    private long bytesInUse() throws SQLException {
        long pages = Sqlite.pragma(connection, "page_count") - Sqlite.pragma(connection, "freelist_count");
        return pages * Sqlite.pragma(connection, "page_size");
    }

    /** How hard it would be to find again: the depth, and for a proof its length too. */
    private static int worthOf(Evaluation evaluation) {
        Candidate best = evaluation.best();
        int proof = best != null && best.score() instanceof Score.Proven proven ? Math.abs(proven.plies()) : 0;
        return evaluation.depth() + proof;
    }
}
