package fivefold.coach.practice;

import fivefold.game.PositionKey;
import fivefold.study.lessons.Memory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Chooses the few exercises of one sitting from many. */
public final class Sitting {
    private static final int LENGTH = 10;

    private Sitting() {}

    /** Those that failed and are due again, and then new ones in their order. With neither, those seen longest ago. */
    public static <T> List<T> of(
            List<T> all, Function<T, PositionKey> position, Map<PositionKey, Memory> memories, Instant now) {
        record Ranked<E>(E exercise, int urgency, Instant seen) {}
        List<Ranked<T>> ranked = new ArrayList<>();
        for (T exercise : all) {
            Memory memory = memories.get(position.apply(exercise));
            ranked.add(
                    memory == null
                            ? new Ranked<>(exercise, 1, now)
                            : new Ranked<>(exercise, comesBack(memory, now) ? 0 : 2, memory.reviewed()));
        }
        boolean pending = ranked.stream().anyMatch(any -> any.urgency < 2);
        return ranked.stream()
                .filter(any -> any.urgency < 2 || !pending)
                .sorted(Comparator.<Ranked<T>>comparingInt(Ranked::urgency).thenComparing(Ranked::seen))
                .limit(LENGTH)
                .map(Ranked::exercise)
                .toList();
    }

    /** One that has never failed is not asked again. */
    public static boolean comesBack(Memory memory, Instant now) {
        return memory.lapses() > 0 && memory.isDueAt(now);
    }
}
