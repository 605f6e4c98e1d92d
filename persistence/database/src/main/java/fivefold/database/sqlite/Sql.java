package fivefold.database.sqlite;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A prepared statement whose values are always bound, never spliced into its text. */
public final class Sql implements AutoCloseable {
    private static final int MOST_QUEUED = 4096;

    private final PreparedStatement statement;
    private int queued;

    /** Makes a value of the present row. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public Sql(Connection connection, String text) throws SQLException {
        statement = connection.prepareStatement(text);
    }

    public static <T> List<T> select(
            Connection connection, String text, RowReader<T> reader, @Nullable Object... values) throws SQLException {
        try (Sql sql = new Sql(connection, text)) {
            return sql.rows(reader, values);
        }
    }

    /** Returns the number of rows changed. */
    public static int change(Connection connection, String text, @Nullable Object... values) throws SQLException {
        try (Sql sql = new Sql(connection, text)) {
            return sql.run(values);
        }
    }

    public <T> List<T> rows(RowReader<T> reader, @Nullable Object... values) throws SQLException {
        List<T> found = new ArrayList<>();
        try (ResultSet rows = bound(values).executeQuery()) {
            while (rows.next()) {
                found.add(reader.read(rows));
            }
        }
        return found;
    }

    public int run(@Nullable Object... values) throws SQLException {
        return bound(values).executeUpdate();
    }

    /** Runs the statement at some time up to {@link #flush}, which saves most of the cost of each call. */
    public void queue(@Nullable Object... values) throws SQLException {
        bound(values).addBatch();
        if (++queued == MOST_QUEUED) {
            flush();
        }
    }

    public void flush() throws SQLException {
        statement.executeBatch();
        queued = 0;
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }

    private PreparedStatement bound(@Nullable Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
        return statement;
    }
}
