package fivefold.database;

import fivefold.database.sqlite.Sqlite;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import fivefold.game.text.Messages;
import fivefold.records.files.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * One engine's evaluations in a file that several windows may share. A position is found under any rotation, mirror or
 * move order, and has an evaluation for each named part. Analysis can be done again, so no fault of the file is thrown:
 * it is reported once, and the store goes on as well as it can. For use by one thread.
 */
public final class AnalysisStore implements AutoCloseable {
    public static final long DEFAULT_BYTES = 256L << 20;

    private static final Messages TEXT = Messages.of(AnalysisStore.class);

    private interface Job<T> {
        T run(ResultTable table) throws SQLException;
    }

    private final Path file;
    private final String engine;
    private final long mostBytes;
    private final Consumer<String> warnings;
    private final Set<String> reported = new HashSet<>();
    private @Nullable Connection connection;

    /** The file is opened, and if need be made, when it is first used. */
    public AnalysisStore(Path file, String engine, long mostBytes, Consumer<String> warnings) {
        this.file = file;
        this.engine = engine;
        this.mostBytes = mostBytes;
        this.warnings = warnings;
    }

    /** The parts of those positions that have any. */
    public Map<Position, Map<String, Evaluation>> read(Set<Position> positions) {
        if (connection == null && !Files.exists(file)) {
            return Map.of();
        }
        return transact("BEGIN", Map.of(), table -> {
            Map<Position, Map<String, Evaluation>> found = new HashMap<>();
            for (Position position : positions) {
                found.put(position, table.partsOf(position));
            }
            found.values().removeIf(Map::isEmpty);
            return found;
        });
    }

    /**
     * Gives each change its position's parts and writes those that come back changed, with no other window writing in
     * between. Past the size limit, the shallowest results are then dropped.
     *
     * @return false if nothing was written
     */
    public boolean update(Map<Position, UnaryOperator<Map<String, Evaluation>>> changes) {
        return transact("BEGIN IMMEDIATE", false, table -> {
            for (var change : changes.entrySet()) {
                Map<String, Evaluation> before = table.partsOf(change.getKey());
                for (var part : change.getValue().apply(before).entrySet()) {
                    if (!part.getValue().equals(before.get(part.getKey()))) {
                        table.put(change.getKey(), part.getKey(), part.getValue());
                    }
                }
            }
            table.trimTo(mostBytes);
            return true;
        });
    }

    /** Also abandons a transaction that a fault has left open. */
    @Override
    public void close() {
        Connection closing = connection;
        connection = null;
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (SQLException fault) {
            warn("failed", file, fault.getMessage());
        }
    }

    private <T> T transact(String begin, T otherwise, Job<T> job) {
        boolean committed = false;
        try {
            if (connection == null) {
                connection = Sqlite.connect(file);
            }
            Sqlite.execute(connection, begin);
            if (!AnalysisSchema.prepare(connection)) {
                warn("later", file);
                return otherwise;
            }
            T result;
            try (ResultTable table = new ResultTable(connection, engine)) {
                result = job.run(table);
            }
            Sqlite.execute(connection, "COMMIT");
            committed = true;
            return result;
        } catch (IOException refused) {
            warn("readOnly", file);
        } catch (SQLException fault) {
            close();
            cope(fault);
        } finally {
            if (!committed) {
                close();
            }
        }
        return otherwise;
    }

    private void cope(SQLException fault) {
        switch (SQLiteErrorCode.getErrorCode(fault.getErrorCode())) {
            case SQLITE_BUSY -> warn("locked", file);
            case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR -> setAside();
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> warn("readOnly", file);
            case SQLITE_FULL -> warn("full", file);
            default -> warn("failed", file, fault.getMessage());
        }
    }

    private void setAside() {
        Path aside = Path.of(file + ".damaged");
        for (int number = 2; Files.exists(aside); number++) {
            aside = Path.of(file + ".damaged-" + number);
        }
        try {
            HeldFiles.move(file, aside);
            warn("damaged", aside);
        } catch (IOException refused) {
            warn("readOnly", file);
        }
    }

    private void warn(String key, @Nullable Object... arguments) {
        if (reported.add(key)) {
            warnings.accept(TEXT.get(key, arguments));
        }
    }
}
