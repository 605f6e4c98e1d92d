package fivefold.study.atlas;

import fivefold.game.study.Node;
import fivefold.study.proof.ProofStorage;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where an atlas is kept, by the keys of its positions. Any call may throw a {@link ProofStorage.Failure}. */
public interface AtlasStorage {
    /** Those of the entries that there are. */
    Map<Long, AtlasEntry> read(long... keys);

    Map<Long, AtlasEntry> readAll();

    /**
     * The tree that proves a position lost for its side to move, in the canonical orientation; null if there is none. It
     * leaves out the moves that the position's entry lists, which have proofs of their own.
     */
    @Nullable
    Node proofOf(long key);

    /** Makes all of the changes, or none. */
    void write(Map<Long, AtlasEntry> entries, Map<Long, Node> proofs, Set<Long> dropped);
}
