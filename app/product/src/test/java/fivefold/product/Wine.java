package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A fresh Windows 10 under Wine, with one user. */
final class Wine implements AutoCloseable {
    private final Path prefix;
    private final String user;

    Wine(Path prefix, String user) {
        this.prefix = prefix;
        this.user = user;
        succeed("winecfg", "-v", "win10");
    }

    /** A place in the user's own folder. */
    Path own(String path) {
        return prefix.resolve("drive_c/users").resolve(user).resolve(path);
    }

    /** A file on the drive C, as Windows names it. */
    String nameOf(Path file) {
        return "C:\\" + prefix.resolve("drive_c").relativize(file).toString().replace('/', '\\');
    }

    ProcessBuilder command(Object... words) {
        ProcessBuilder command = here("wine");
        Stream.of(words)
                .map(word -> word instanceof Path file && file.startsWith(prefix) ? nameOf(file) : word.toString())
                .forEach(command.command()::add);
        return command;
    }

    /** Runs a program, and gives its output. */
    String succeed(Object... words) {
        Child child = Child.run(command(words));
        assertThat(child.status()).withFailMessage("%s", child).isZero();
        return child.out();
    }

    /** Ends the programs of this prefix alone. */
    @Override
    public void close() {
        Child.run(here("wineserver", "--kill"));
        Child.run(here("wineserver", "--wait"));
    }

    private ProcessBuilder here(String... words) {
        ProcessBuilder command = new ProcessBuilder(words);
        Map<String, String> environment = command.environment();
        environment.keySet().removeAll(Set.of("JAVA_HOME", "FIVEFOLD_HOME", "JAVA_TOOL_OPTIONS", "LANGUAGE"));
        environment.putAll(Map.of(
                "WINEPREFIX",
                prefix.toString(),
                "WINEDEBUG",
                "-all",
                // The first two would ask for downloads, and the last would add to the real desktop's menu.
                "WINEDLLOVERRIDES",
                "mscoree,mshtml,winemenubuilder.exe=",
                "LC_ALL",
                "C.UTF-8",
                "FIVEFOLD_OPTS",
                Product.QUICK,
                "HOME",
                String.valueOf(prefix.getParent()),
                "USER",
                user));
        return command;
    }
}
