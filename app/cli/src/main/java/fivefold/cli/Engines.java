package fivefold.cli;

import static java.util.stream.Collectors.joining;

import fivefold.engine.Engine;
import fivefold.engine.external.EngineCommandLine;
import fivefold.engine.external.ExternalEngine;
import fivefold.engine.opponents.Ladder;
import fivefold.game.text.Messages;
import fivefold.plugins.engines.EngineFile;
import fivefold.plugins.engines.Registration;
import fivefold.records.RecordException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The engines that a command can name: those published as services, those registered, and any command line. */
final class Engines {
    private static final Messages TEXT = Messages.of(Engines.class);

    private final List<Engine> published;
    private final EngineFile registered;

    Engines(List<Engine> published, Path home) {
        this.published = published;
        registered = new EngineFile(home);
    }

    /** All but those that only a command line can name. */
    List<Engine> installed() throws RecordException {
        return Stream.concat(published.stream(), registered.read().stream().map(this::engineOf))
                .toList();
    }

    Engine find(String wanted) throws RecordException {
        for (Engine engine : published) {
            if (engine.id().equalsIgnoreCase(wanted)) {
                return engine;
            }
        }
        List<Registration> known = registered.read();
        for (Registration engine : known) {
            if (engine.name().equalsIgnoreCase(wanted)) {
                return engineOf(engine);
            }
        }
        if (EngineCommandLine.isCommand(wanted)) {
            return new ExternalEngine(EngineCommandLine.nameOf(wanted), wanted, Map.of(), registered.logFolder());
        }
        Stream<String> names = Stream.concat(
                Ladder.sorted(published).stream().map(Engine::id),
                known.stream().map(Registration::name));
        throw new UsageException(TEXT.get("usage.unknownEngine", wanted, names.collect(joining(", "))));
    }

    private Engine engineOf(Registration entry) {
        return new ExternalEngine(entry.name(), entry.command(), entry.options(), registered.logFolder());
    }
}
