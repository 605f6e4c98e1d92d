package fivefold.database.sqlite;

import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * An SQLite file of the user's own data. Each job is one transaction, so a kill leaves all of it or none. A file that
 * is damaged, another program's or of a later version is refused and left as it is. For one thread at a time.
 */
public final class VersionedFile implements AutoCloseable {
    private static final Messages TEXT = Messages.of(VersionedFile.class);
    /** Longer than another process takes over one batch of an import. */
    private static final int PATIENCE_MILLIS = 20_000;
    /** A batch that fits is written only when it commits, and keeps readers waiting no longer than that. */
    private static final int CACHE_KILOBYTES = 96 << 10;

    private final Path file;
    private final Layout layout;
    private @Nullable Connection connection;

    /**
     * One kind of file.
     *
     * @param application tells it from any other database
     * @param kind names it in messages
     * @param versions for each version from 1 on, the step that makes it of the one before
     */
    public record Layout(int application, String kind, List<Step> versions) {}

    /** A change from one version to the next. A file that cannot be written is read without it. */
    public interface Step {
        void run(Connection connection) throws SQLException, IOException, RecordException;

        static Step of(List<String> statements) {
            return connection -> {
                for (String statement : statements) {
                    Sqlite.execute(connection, statement);
                }
            };
        }
    }

    /** Work within a transaction. */
    public interface Job<T> {
        T run(Connection connection) throws SQLException, IOException, RecordException;
    }

    public VersionedFile(Path file, Layout layout) {
        this.file = file;
        this.layout = layout;
    }

    /** Reading creates nothing: without a file, or with an empty one, the answer is {@code ifEmpty}. */
    public <T> T read(T ifEmpty, Job<T> job) throws RecordException {
        if (connection == null && !Files.exists(file)) {
            return ifEmpty;
        }
        if (connection == null && Files.isWritable(file) && transact("BEGIN", this::isOutdated)) {
            // Two readers that both began to write would lock each other out.
            return write(job);
        }
        return transact("BEGIN", open -> versionOf(open) == 0 ? ifEmpty : job.run(open));
    }

    public <T> T write(Job<T> job) throws RecordException {
        return transact("BEGIN IMMEDIATE", open -> {
            upgrade(open, versionOf(open));
            return job.run(open);
        });
    }

    /** Also abandons a transaction that a fault has left open. */
    @Override
    public void close() throws RecordException {
        Connection closing = connection;
        connection = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (SQLException fault) {
            throw explained(fault);
        }
    }

    private <T> T transact(String begin, Job<T> job) throws RecordException {
        boolean committed = false;
        try {
            Connection open = connected();
            Sqlite.execute(open, begin);
            T result = job.run(open);
            Sqlite.execute(open, "COMMIT");
            committed = true;
            return result;
        } catch (SQLException fault) {
            throw explained(fault);
        } catch (IOException refused) {
            throw refusal("readOnly");
        } finally {
            if (!committed) {
                close();
            }
        }
    }

    private Connection connected() throws IOException, SQLException, RecordException {
        if (connection == null) {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw refusal("foreign", layout.kind);
            }
            connection = Sqlite.connect(file);
            Sqlite.execute(connection, "PRAGMA busy_timeout = " + PATIENCE_MILLIS);
            Sqlite.execute(connection, "PRAGMA cache_size = -" + CACHE_KILOBYTES);
        }
        return connection;
    }

    /** 0 for an empty file. */
    private int versionOf(Connection open) throws SQLException, RecordException {
        if (Sqlite.pragma(open, "application_id") != layout.application) {
            if (Sqlite.pragma(open, "schema_version") != 0) {
                throw refusal("foreign", layout.kind);
            }
            return 0;
        }
        long version = Sqlite.pragma(open, "user_version");
        if (version < 1 || version > layout.versions.size()) {
            throw refusal("later", version, layout.versions.size());
        }
        return (int) version;
    }

    private boolean isOutdated(Connection open) throws SQLException, RecordException {
        int version = versionOf(open);
        return version > 0 && version < layout.versions.size();
    }

    private void upgrade(Connection open, int from) throws SQLException, IOException, RecordException {
        for (int version = from; version < layout.versions.size(); version++) {
            layout.versions.get(version).run(open);
            Sqlite.execute(open, "PRAGMA application_id = " + layout.application);
            Sqlite.execute(open, "PRAGMA user_version = " + (version + 1));
        }
    }

    private RecordException explained(SQLException fault) {
        return switch (SQLiteErrorCode.getErrorCode(fault.getErrorCode())) {
            case SQLITE_BUSY -> refusal("locked");
            case SQLITE_NOTADB -> refusal("foreign", layout.kind);
            case SQLITE_CORRUPT -> refusal("damaged");
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> refusal("readOnly");
            case SQLITE_FULL -> refusal("full");
            default -> refusal("failed", fault.getMessage());
        };
    }

    private RecordException refusal(String key, @Nullable Object... arguments) {
        return new RecordException(file.toString(), TEXT.get(key, arguments));
    }
}
