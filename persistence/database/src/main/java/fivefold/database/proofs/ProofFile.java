package fivefold.database.proofs;

import fivefold.database.sqlite.Sql;
import fivefold.database.sqlite.VersionedFile;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.study.proof.ProofStorage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Keeps the prover's graph and the verifier's findings in an SQLite file. All of it can be worked out again. */
public final class ProofFile implements ProofStorage, AutoCloseable {
    private static final Messages TEXT = Messages.of(ProofFile.class);

    /** "5fpf", which tells the file from any other database. */
    private static final int APPLICATION = 0x35667066;

    private static final List<String> VERSION_1 = List.of(
            "CREATE TABLE prover (position INTEGER PRIMARY KEY, content BLOB NOT NULL)",
            "CREATE TABLE verifier (position INTEGER PRIMARY KEY, content BLOB NOT NULL)");

    private final VersionedFile file;

    /** Nothing is opened or made until it is needed. */
    public ProofFile(Path path) {
        file = new VersionedFile(
                path,
                new VersionedFile.Layout(APPLICATION, TEXT.get("kind"), List.of(VersionedFile.Step.of(VERSION_1))));
    }

    public static Path usualFile(Path home) {
        return home.resolve("proofs.sqlite");
    }

    @Override
    public synchronized Map<Long, byte[]> read(Table table, long... keys) {
        try {
            return file.read(Map.of(), connection -> {
                Map<Long, byte[]> found = new HashMap<>();
                try (Sql select = new Sql(connection, "SELECT content FROM " + Ids.of(table) + " WHERE position = ?")) {
                    for (long key : keys) {
                        select.rows(row -> row.getBytes(1), key).forEach(content -> found.put(key, content));
                    }
                }
                return found;
            });
        } catch (RecordException fault) {
            throw new Failure(fault);
        }
    }

    @Override
    public synchronized void write(Table table, Map<Long, byte[]> entries) {
        try {
            file.write(connection -> {
                try (Sql replace = new Sql(connection, "REPLACE INTO " + Ids.of(table) + " VALUES (?, ?)")) {
                    for (Map.Entry<Long, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                        replace.queue(entry.getKey(), entry.getValue());
                    }
                    replace.flush();
                }
                return entries;
            });
        } catch (RecordException fault) {
            throw new Failure(fault);
        }
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
        } catch (RecordException fault) {
            throw new Failure(fault);
        }
    }
}
