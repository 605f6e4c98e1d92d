package fivefold.launcher;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Opens the window again when it has asked for that. SWT loads only once in a process, so it takes a new one. */
final class Restart {
    private Restart() {}

    static void ifAsked(Folders folders) throws IOException {
        if (Boolean.getBoolean("fivefold.restart")) {
            List<String> command = new ArrayList<>();
            command.add(ProcessHandle.current()
                    .info()
                    .command()
                    .orElse(Path.of(System.getProperty("java.home"), "bin", "java")
                            .toString()));
            // Our own program for Windows knows the options and the jar.
            if (!Boolean.getBoolean("fivefold.native")) {
                command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
                command.addAll(List.of(
                        "-jar",
                        folders.install().resolve("fivefold.launcher.jar").toString()));
            }
            new ProcessBuilder(command).inheritIO().start();
        }
    }
}
