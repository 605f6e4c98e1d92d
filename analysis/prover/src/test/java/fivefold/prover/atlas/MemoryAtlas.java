package fivefold.prover.atlas;

import fivefold.game.study.Node;
import fivefold.study.atlas.AtlasEntry;
import fivefold.study.atlas.AtlasStorage;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

final class MemoryAtlas implements AtlasStorage {
    private final Map<Long, AtlasEntry> kept = new HashMap<>();
    private final Map<Long, Node> keptProofs = new HashMap<>();

    @Override
    public Map<Long, AtlasEntry> read(long... keys) {
        return LongStream.of(keys).boxed().filter(kept::containsKey).collect(Collectors.toMap(key -> key, kept::get));
    }

    @Override
    public Map<Long, AtlasEntry> readAll() {
        return Map.copyOf(kept);
    }

    @Override
    public Node proofOf(long key) {
        return keptProofs.get(key);
    }

    @Override
    public void write(Map<Long, AtlasEntry> entries, Map<Long, Node> proofs, Set<Long> dropped) {
        kept.putAll(entries);
        keptProofs.putAll(proofs);
        kept.keySet().removeAll(dropped);
        keptProofs.keySet().removeAll(dropped);
    }
}
