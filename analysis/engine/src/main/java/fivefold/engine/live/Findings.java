package fivefold.engine.live;

import fivefold.engine.Analysis;
import fivefold.engine.Request;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Evaluation;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The deepest evaluation so far of each recent position, found again under any rotation, mirror or move order. Safe for
 * use by several threads.
 */
public final class Findings {
    /** A survey of every point takes some 40 KB, so this bounds the memory at about 80 MB. */
    private static final int CAPACITY = 4000;

    /** Keyed by the position itself and not its hash, so that no collision can show another position's result. */
    private record Key(Position canonical, Scope scope) {}

    private final Map<Key, Evaluation> recent = new LinkedHashMap<>(16, 0.75f, true);

    public @Nullable Evaluation get(Position position, Scope scope) {
        return get(position, scope, Request.ALL_LINES);
    }

    /** Only the first lines, which saves turning hundreds of variations for a caller that needs one. */
    public synchronized @Nullable Evaluation get(Position position, Scope scope, int lines) {
        Symmetry symmetry = position.canonicalSymmetry();
        Evaluation found = recent.get(new Key(position.transformed(symmetry), scope));
        return found == null ? null : found.limitedTo(lines).transformed(symmetry.inverse(), position.size());
    }

    /** Keeps a result unless a better one is known, and tells whether it did. */
    public synchronized boolean offer(Analysis analysis, Scope scope) {
        Position position = analysis.position();
        Symmetry symmetry = position.canonicalSymmetry();
        Key key = new Key(position.transformed(symmetry), scope);
        Evaluation known = recent.get(key);
        if (known != null && !analysis.evaluation().supersedes(known)) {
            return false;
        }
        recent.put(key, analysis.evaluation().transformed(symmetry, position.size()));
        if (recent.size() > CAPACITY) {
            recent.remove(recent.keySet().iterator().next());
        }
        return true;
    }
}
