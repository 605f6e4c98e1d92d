package fivefold.database.atlas;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.VersionedFile;
import fivefold.game.study.Node;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasStorage;
import fivefold.study.atlas.AtlasVerdict;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An atlas in an SQLite file. For one thread at a time. */
public final class AtlasFile implements AtlasStorage, AutoCloseable {
    private static final Messages TEXT = Messages.of(AtlasFile.class);

    /** "5fat", which tells the file from any other database. */
    private static final int APPLICATION = 0x35666174;

    private static final List<String> VERSION_1 = List.of(
            "CREATE TABLE positions (position INTEGER PRIMARY KEY, value INTEGER NOT NULL CHECK (value BETWEEN 0 AND 10000),"
                    + " support INTEGER NOT NULL, moves BLOB NOT NULL, complete INTEGER NOT NULL, tries INTEGER NOT NULL)",
            "CREATE TABLE proofs (position INTEGER PRIMARY KEY, tree BLOB NOT NULL)");

    /** Version 1 counted short searches, which must not outweigh a long one. */
    private static final List<String> VERSION_2 =
            List.of("UPDATE positions SET support = min(support, 1) WHERE value NOT IN (0, 10000)");

    private final VersionedFile file;

    /** Nothing is opened or made until it is needed. */
    public AtlasFile(Path path) {
        file = new VersionedFile(
                path,
                new VersionedFile.Layout(
                        APPLICATION,
                        TEXT.get("kind"),
                        List.of(VersionedFile.Step.of(VERSION_1), VersionedFile.Step.of(VERSION_2))));
    }

    boolean isEmpty() {
        return query(
                true,
                open -> Sql.select(open, "SELECT 1 FROM positions LIMIT 1", row -> 1)
                        .isEmpty());
    }

    /** Takes over all that another atlas holds. */
    void copy(AtlasFile other) {
        write(other.readAll(), other.query(Map.of(), open -> proofs(open, "")), Set.of());
    }

    @Override
    public Map<Long, AtlasEntry> read(long... keys) {
        String select = "SELECT * FROM positions WHERE position IN (SELECT value FROM json_each(?))";
        return query(Map.of(), open -> byKey(open, select, AtlasFile::entryOf, Arrays.toString(keys)));
    }

    @Override
    public Map<Long, AtlasEntry> readAll() {
        return query(Map.of(), open -> byKey(open, "SELECT * FROM positions", AtlasFile::entryOf));
    }

    @Override
    public @Nullable Node proofOf(long key) {
        Map<Long, Node> found = query(Map.of(), open -> proofs(open, " WHERE position = ?", key));
        return found.get(key);
    }

    @Override
    public void write(Map<Long, AtlasEntry> entries, Map<Long, Node> proofs, Set<Long> dropped) {
        try {
            file.write(open -> {
                writeEntries(open, entries);
                for (Map.Entry<Long, Node> proof : proofs.entrySet()) {
                    Sql.change(
                            open, "REPLACE INTO proofs VALUES (?, ?)", proof.getKey(), MoveBytes.of(proof.getValue()));
                }
                for (long key : dropped) {
                    Sql.change(open, "DELETE FROM positions WHERE position = ?", key);
                    Sql.change(open, "DELETE FROM proofs WHERE position = ?", key);
                }
                return entries;
            });
        } catch (RecordException fault) {
            throw new ProofStorage.Failure(fault);
        }
    }

    @Override
    public void close() throws RecordException {
        file.close();
    }

    private <T> T query(T ifEmpty, VersionedFile.Job<T> job) {
        try {
            return file.read(ifEmpty, job);
        } catch (RecordException fault) {
            throw new ProofStorage.Failure(fault);
        }
    }

    private static void writeEntries(Connection open, Map<Long, AtlasEntry> entries) throws SQLException {
        try (Sql replace = new Sql(open, "REPLACE INTO positions VALUES (?, ?, ?, ?, ?, ?)")) {
            for (Map.Entry<Long, AtlasEntry> row : new TreeMap<>(entries).entrySet()) {
                AtlasEntry entry = row.getValue();
                replace.queue(
                        row.getKey(),
                        entry.verdict().value(),
                        entry.verdict().support(),
                        MoveBytes.of(entry.moves()),
                        entry.complete(),
                        entry.proofTries());
            }
            replace.flush();
        }
    }

    private static AtlasEntry entryOf(ResultSet row) throws SQLException {
        return new AtlasEntry(
                new AtlasVerdict(row.getInt("value"), row.getInt("support")),
                MoveBytes.points(row.getBytes("moves")),
                row.getBoolean("complete"),
                row.getInt("tries"));
    }

    private static Map<Long, Node> proofs(Connection open, String condition, Object... values) throws SQLException {
        return byKey(open, "SELECT * FROM proofs" + condition, row -> MoveBytes.tree(row.getBytes("tree")), values);
    }

    private static <T> Map<Long, T> byKey(Connection open, String query, Sql.RowReader<T> reader, Object... values)
            throws SQLException {
        Map<Long, T> found = new HashMap<>();
        Sql.select(open, query, row -> Map.entry(row.getLong("position"), reader.read(row)), values)
                .forEach(row -> found.put(row.getKey(), row.getValue()));
        return found;
    }
}
