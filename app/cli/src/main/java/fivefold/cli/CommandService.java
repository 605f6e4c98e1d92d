package fivefold.cli;

import fivefold.plugins.PluginHost;
import fivefold.records.files.RecordFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;

/** The launcher's way in: runs the commands with every engine and record format that is published as a service. */
@Component(service = Function.class, property = "fivefold.service=commands")
public final class CommandService implements Function<List<String>, OptionalInt> {
    private final BundleContext framework;

    @Activate
    public CommandService(BundleContext framework) {
        this.framework = framework;
    }

    /** Returns the exit status, or nothing if the first argument is no command but a file for the window. */
    @Override
    public OptionalInt apply(List<String> arguments) {
        String version = CommandService.class.getPackage().getImplementationVersion();
        Path home = Path.of(System.getProperty("fivefold.home"));
        Console console = Console.ofProcess();
        try (PluginHost host = new PluginHost(framework, home.resolve("plugins"), console::tell)) {
            host.start();
            Dispatcher dispatcher =
                    new Dispatcher(version, host.engines(), new RecordFiles(host.formats()), home, console);
            String first = arguments.get(0);
            return !dispatcher.isCommand(first) && new File(first).isFile()
                    ? OptionalInt.empty()
                    : OptionalInt.of(dispatcher.run(arguments));
        }
    }
}
