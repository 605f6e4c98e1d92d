package fivefold.engine.live;

import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** An archive that outlasts a {@link AnalysisCache}, as a file outlasts a run. */
final class MemoryArchive implements Archive {
    final Map<Position, Map<String, Evaluation>> held = new ConcurrentHashMap<>();
    final Set<Thread> users = ConcurrentHashMap.newKeySet();
    final Semaphore updates = new Semaphore(0);
    volatile boolean refusing;

    @Override
    public Map<Position, Map<String, Evaluation>> read(Set<Position> positions) {
        users.add(Thread.currentThread());
        return positions.stream().filter(held::containsKey).collect(Collectors.toMap(key -> key, held::get));
    }

    @Override
    public boolean update(Map<Position, UnaryOperator<Map<String, Evaluation>>> changes) {
        users.add(Thread.currentThread());
        boolean accepted = !refusing;
        if (accepted) {
            changes.forEach(
                    (position, change) -> held.put(position, change.apply(held.getOrDefault(position, Map.of()))));
        }
        updates.release();
        return accepted;
    }

    @Override
    public void close() {}
}
