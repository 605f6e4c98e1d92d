package fivefold.engine.solver;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The vertices of one search by their keys, so that move orders meet. When it is full it forgets the cheapest. */
final class Graph {
    private static final int FIRST_SLOTS = 1 << 10;

    private final int capacity;
    private @Nullable Vertex[] slots = new Vertex[FIRST_SLOTS];
    private int size;

    Graph(int capacity) {
        this.capacity = capacity;
    }

    @Nullable
    Vertex find(long key) {
        return slots[slotOf(key)];
    }

    void add(Vertex vertex) {
        if (2 * ++size > slots.length) {
            @Nullable Vertex[] old = slots;
            slots = new Vertex[2 * old.length];
            Arrays.stream(old).filter(Objects::nonNull).forEach(kept -> slots[slotOf(kept.key)] = kept);
        }
        slots[slotOf(vertex.key)] = vertex;
    }

    boolean isFull() {
        return size >= capacity;
    }

    /** Forgets at least half. Returns false if that cannot be done, as the proofs so far take more. */
    boolean thin(Vertex root) {
        for (int leastWork = 4; size > capacity / 2 && leastWork > 0; leastWork *= 4) {
            Arrays.fill(slots, null);
            size = 0;
            keep(root, leastWork);
        }
        return size <= capacity / 2;
    }

    private void keep(Vertex vertex, int leastWork) {
        if (find(vertex.key) != null) {
            return;
        }
        add(vertex);
        for (int index = 0; index < vertex.children.length; index++) {
            Vertex child = vertex.children[index];
            if (child != null && (child.isSettled() || child.work >= leastWork)) {
                keep(child, leastWork);
            } else {
                vertex.children[index] = null;
            }
        }
    }

    private int slotOf(long key) {
        int slot = (int) key & (slots.length - 1);
        for (Vertex taken = slots[slot]; taken != null && taken.key != key; taken = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
