package fivefold.engine.live;

import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Where one engine's findings outlast the program. A position has a few evaluations there, each under the name of a
 * part. An archive reports its own troubles, may forget any part, and is used by one thread.
 */
public interface Archive extends AutoCloseable {
    /** Keeps nothing. */
    Archive NONE = new Archive() {
        @Override
        public Map<Position, Map<String, Evaluation>> read(Set<Position> positions) {
            return Map.of();
        }

        @Override
        public boolean update(Map<Position, UnaryOperator<Map<String, Evaluation>>> changes) {
            return true;
        }

        @Override
        public void close() {}
    };

    /** The parts of those positions that have any. */
    Map<Position, Map<String, Evaluation>> read(Set<Position> positions);

    /** Gives each change its position's parts and keeps what it returns, all at once or, returning false, not at all. */
    boolean update(Map<Position, UnaryOperator<Map<String, Evaluation>>> changes);

    @Override
    void close();
}
