package fivefold.prover.verify;

import fivefold.study.proof.ProofStorage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The coverages of a tree's positions: those that earlier runs stored, and new ones until they are stored too. */
final class Coverages {
    private static final int KEYS_A_READ = 50_000;

    private final ProofStorage storage;
    private final Map<Long, byte[]> known = new ConcurrentHashMap<>();
    private final Map<Long, byte[]> unsaved = new HashMap<>();

    Coverages(ProofStorage storage) {
        this.storage = storage;
    }

    void load(LongStream positions, BooleanSupplier stop) {
        long[] keys = positions.sorted().toArray();
        for (int from = 0; from < keys.length && !stop.getAsBoolean(); from += KEYS_A_READ) {
            known.putAll(storage.read(
                    ProofStorage.Table.VERIFIER,
                    Arrays.copyOfRange(keys, from, Math.min(keys.length, from + KEYS_A_READ))));
        }
    }

    /** Any thread may ask. */
    @Nullable
    Coverage of(long key) {
        byte[] bytes = known.get(key);
        return bytes == null ? null : Coverage.of(bytes);
    }

    void put(long key, Coverage coverage) {
        byte[] bytes = coverage.bytes();
        known.put(key, bytes);
        unsaved.put(key, bytes);
    }

    void save() {
        if (!unsaved.isEmpty()) {
            storage.write(ProofStorage.Table.VERIFIER, unsaved);
            unsaved.clear();
        }
    }
}
