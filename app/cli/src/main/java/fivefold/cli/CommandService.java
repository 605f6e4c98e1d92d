package fivefold.cli;

import fivefold.engine.Engine;
import fivefold.records.RecordFormat;
import fivefold.records.files.RecordFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The launcher's way in: runs the commands with every engine and record format that is published as a service. */
@Component(service = Function.class, property = "fivefold.service=commands")
public final class CommandService implements Function<List<String>, OptionalInt> {
    private final List<Engine> engines;
    private final List<RecordFormat> formats;

    @Activate
    public CommandService(@Reference List<Engine> engines, @Reference List<RecordFormat> formats) {
        this.engines = List.copyOf(engines);
        this.formats = List.copyOf(formats);
    }

    /** Returns the exit status, or nothing if the first argument is no command but a file for the window. */
    @Override
    public OptionalInt apply(List<String> arguments) {
        String version = CommandService.class.getPackage().getImplementationVersion();
        Path home = Path.of(System.getProperty("fivefold.home"));
        Dispatcher dispatcher = new Dispatcher(version, engines, new RecordFiles(formats), home, Console.ofProcess());
        String first = arguments.get(0);
        return !dispatcher.isCommand(first) && new File(first).isFile()
                ? OptionalInt.empty()
                : OptionalInt.of(dispatcher.run(arguments));
    }
}
