package fivefold.prover.search;

import fivefold.study.proof.ProofStorage;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** Lets several runs share their work, without a file. */
public final class MemoryStorage implements ProofStorage {
    private final Map<Table, Map<Long, byte[]>> tables = new EnumMap<>(Table.class);

    @Override
    public synchronized Map<Long, byte[]> read(Table table, long... keys) {
        Map<Long, byte[]> kept = entriesOf(table);
        return LongStream.of(keys)
                .boxed()
                .distinct()
                .filter(kept::containsKey)
                .collect(Collectors.toMap(key -> key, kept::get));
    }

    @Override
    public synchronized void write(Table table, Map<Long, byte[]> entries) {
        entriesOf(table).putAll(entries);
    }

    private Map<Long, byte[]> entriesOf(Table table) {
        return tables.computeIfAbsent(table, first -> new HashMap<>());
    }
}
