package fivefold.cli;

import static java.util.Objects.requireNonNull;

import fivefold.engine.Engine;
import fivefold.engine.protocol.ProtocolServer;
import fivefold.records.RecordException;
import java.io.IOException;
import java.io.UncheckedIOException;
import picocli.CommandLine.Command;

/** The built-in engine, for a Gomocup manager or a Yixin GUI. */
@Command(name = "engine")
final class EngineCommand implements CliCommand {
    private final Engines engines;
    private final String version;
    private final Console console;

    EngineCommand(Engines engines, String version, Console console) {
        this.engines = engines;
        this.version = version;
        this.console = console;
    }

    @Override
    public ExitStatus run() throws RecordException, IOException {
        try {
            new ProtocolServer(engines.find(Engine.DEFAULT_ID), version, console.bytesIn(), this::write).run();
        } catch (UncheckedIOException failure) {
            throw requireNonNull(failure.getCause());
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
        return ExitStatus.DONE;
    }

    private void write(String text) {
        try {
            console.print(text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
