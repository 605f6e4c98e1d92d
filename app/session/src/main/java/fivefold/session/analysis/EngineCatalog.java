package fivefold.session.analysis;

import static java.util.Objects.requireNonNullElse;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.external.ExternalEngine;
import fivefold.engine.opponents.Ladder;
import fivefold.game.text.Messages;
import fivefold.plugins.engines.EngineFile;
import fivefold.plugins.engines.Registration;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Task;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every engine that can be chosen, and which of them the settings choose. For use by the UI thread. */
public final class EngineCatalog {
    private static final Messages TEXT = Messages.of(EngineCatalog.class);

    private final Supplier<List<Engine>> published;
    private final EngineFile file;
    private final Settings settings;
    private final Consumer<EngineChoice> listener;
    /** An engine stays the same instance while its registration is unchanged, so that it is not restarted. */
    private Map<Registration, Engine> registered = Map.of();

    private volatile List<Engine> announced = List.of();
    private @Nullable EngineChoice choice;

    /** The built-in engine with the user's table size. */
    private record Sized(Engine engine, int megabytes) implements Engine {
        @Override
        public String id() {
            return engine.id();
        }

        @Override
        public String name() {
            return engine.name();
        }

        @Override
        public EngineSession open() {
            return engine.open(megabytes);
        }
    }

    /** {@code listener} is told the choice now, and whenever it changes. */
    public EngineCatalog(
            Supplier<List<Engine>> published, EngineFile file, Settings settings, Consumer<EngineChoice> listener) {
        this.published = published;
        this.file = file;
        this.settings = settings;
        this.listener = listener;
        settings.changed().listen(this::announce);
        announce();
    }

    /** The built-in engine, the other published ones, and then the user's. */
    public List<Engine> all() {
        Stream<Engine> ours = Ladder.sorted(published.get()).stream()
                .sorted(Comparator.comparing(engine -> !isBuiltIn(engine)))
                .map(engine -> isBuiltIn(engine) ? new Sized(engine, settings.get(Setting.TABLE_MEGABYTES)) : engine);
        return Stream.concat(ours, registered.values().stream()).toList();
    }

    /** All but the weakened opponents, whose opinion of a position is worth nothing. */
    public List<Engine> analysers() {
        return all().stream().filter(engine -> !Ladder.isWeakened(engine)).toList();
    }

    /** Reads the user's engines, since a person may have edited their file. No program is started by that. */
    public Task<List<Registration>> load(Scheduler scheduler) {
        return scheduler
                .start(TEXT.get("engines.reading"), progress -> file.read())
                .onResult(this::register);
    }

    public EngineFile file() {
        return file;
    }

    /** The names that a registered engine cannot have. */
    public List<String> reservedNames() {
        return published.get().stream()
                .flatMap(engine -> Stream.of(engine.id(), engine.name()))
                .toList();
    }

    public ExternalEngine engineOf(Registration entry) {
        return new ExternalEngine(entry.name(), entry.command(), entry.options(), file.logFolder());
    }

    public void register(List<Registration> entries) {
        Map<Registration, Engine> engines = new LinkedHashMap<>();
        entries.forEach(entry -> engines.put(entry, registered.getOrDefault(entry, engineOf(entry))));
        registered = engines;
        announce();
    }

    /** Looks at the engines again. The built-in one stands in for a chosen one that is gone, until that is back. */
    public void announce() {
        announced = all();
        EngineChoice now = new EngineChoice(
                requireNonNullElse(analyser(settings.get(Setting.ENGINE)), all().get(0)),
                analyser(settings.get(Setting.SECOND_ENGINE)),
                settings.get(Setting.THREADS));
        if (!now.equals(choice)) {
            choice = now;
            listener.accept(now);
        }
    }

    /** This alone may be asked from any thread. */
    public @Nullable Engine find(String id) {
        return announced.stream()
                .filter(engine -> engine.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    private @Nullable Engine analyser(String id) {
        Engine engine = find(id);
        return engine == null || Ladder.isWeakened(engine) ? null : engine;
    }

    private static boolean isBuiltIn(Engine engine) {
        return engine.id().equals(Engine.DEFAULT_ID);
    }
}
