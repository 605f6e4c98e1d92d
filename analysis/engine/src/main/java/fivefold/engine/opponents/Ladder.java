package fivefold.engine.opponents;

import fivefold.engine.Engine;
import fivefold.engine.builtin.BuiltInEngine;
import java.util.Comparator;
import java.util.List;

/** The opponents in order of strength. */
public final class Ladder {
    private Ladder() {}

    /** From the weakest up. The last is the built-in engine itself. */
    public static List<Engine> rungs() {
        return List.of(
                new Beginner(),
                new Casual(),
                new Level.One(),
                new Level.Two(),
                new Level.Three(),
                new Level.Four(),
                new BuiltInEngine());
    }

    /** Whether it is a rung below the built-in engine. */
    public static boolean isWeakened(Engine engine) {
        return !engine.id().equals(Engine.DEFAULT_ID)
                && rungs().stream().anyMatch(rung -> rung.id().equals(engine.id()));
    }

    /** The rungs from the weakest up, and then the other engines as they were. */
    public static List<Engine> sorted(List<Engine> engines) {
        List<String> ids = rungs().stream().map(Engine::id).toList();
        return engines.stream()
                .sorted(Comparator.comparingInt(
                        engine -> ids.contains(engine.id()) ? ids.indexOf(engine.id()) : ids.size()))
                .toList();
    }
}
