package fivefold.prover;

import fivefold.prover.search.MemoryStorage;
import fivefold.study.proof.ProofStorage;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** A storage that outlasts a prover, as the file does, and counts the entries that are written. */
public final class CountingStorage implements ProofStorage {
    private final ProofStorage entries = new MemoryStorage();
    private final AtomicLong written = new AtomicLong();

    @Override
    public Map<Long, byte[]> read(Table table, long... keys) {
        return entries.read(table, keys);
    }

    @Override
    public void write(Table table, Map<Long, byte[]> more) {
        entries.write(table, more);
        written.addAndGet(more.size());
    }

    public long written() {
        return written.get();
    }
}
