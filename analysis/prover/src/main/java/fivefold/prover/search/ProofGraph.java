package fivefold.prover.search;

import fivefold.study.proof.ProofStorage;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The nodes, of which only those used last are in memory. A node that was got before a {@link #save} is stale after it. */
final class ProofGraph {
    private final ProofStorage storage;
    private final int mostInMemory;
    private final Map<Long, GraphNode> inMemory = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Long, GraphNode> unsaved = new HashMap<>();

    ProofGraph(ProofStorage storage, int mostInMemory) {
        this.storage = storage;
        this.mostInMemory = mostInMemory;
    }

    @Nullable
    GraphNode find(GraphPlace place) {
        long key = place.key();
        GraphNode node = inMemory.get(key);
        if (node == null) {
            byte[] stored = storage.read(ProofStorage.Table.PROVER, key).get(key);
            if (stored != null) {
                node = GraphNode.of(key, place.isAttacking(), stored);
                inMemory.put(key, node);
            }
        }
        return node;
    }

    /** The node that there is, or else a new one with this estimate. */
    GraphNode findOrAdd(GraphPlace place, double cost, double winRate) {
        GraphNode node = find(place);
        if (node == null) {
            node = new GraphNode(place.key(), place.isAttacking(), cost, winRate);
            inMemory.put(node.key, node);
            changed(node);
        }
        return node;
    }

    void changed(GraphNode node) {
        unsaved.put(node.key, node);
    }

    void save() {
        if (!unsaved.isEmpty()) {
            storage.write(
                    ProofStorage.Table.PROVER,
                    unsaved.values().stream().collect(Collectors.toMap(node -> node.key, GraphNode::bytes)));
            unsaved.clear();
        }
        for (Iterator<Long> oldest = inMemory.keySet().iterator(); inMemory.size() > mostInMemory; oldest.remove()) {
            oldest.next();
        }
    }
}
