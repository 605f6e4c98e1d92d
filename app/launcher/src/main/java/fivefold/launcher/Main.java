package fivefold.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Opens the workbench, or runs a command. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    /** For an open window to take a later start's files. It may itself be only just starting. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final PrintStream CONSOLE = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);

    private Main() {}

    public static void main(String[] arguments) throws URISyntaxException {
        Path jar = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Path home = Folders.homeFor(
                System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
        System.exit(run(new Folders(jar.resolveSibling(""), home), List.of(arguments)));
    }

    /**
     * Opens the workbench on the calling thread, and returns its exit status when the window has closed; or hands the
     * files to a window that is open already. SWT can be loaded only once in a process, so this can be called only once.
     *
     * @param install the product folder
     * @param home the folder for settings, layout and plug-ins
     * @param files the records to open
     */
    public static int openWorkbench(Path install, Path home, List<Path> files) throws Exception {
        Folders folders = new Folders(install, home);
        LanguageChoice.adopt(folders);
        int status;
        try (SingleInstance instance = SingleInstance.of(folders, System.getenv())) {
            SingleInstance.Outcome outcome = instance.enter(files, PATIENCE);
            if (outcome == SingleInstance.Outcome.HANDED_OVER) {
                return 0;
            }
            if (outcome == SingleInstance.Outcome.UNANSWERED) {
                tell(Text.get("window.unanswered"));
            }
            status = new Workbench(folders, Main::tell)
                    .open(files, outcome == SingleInstance.Outcome.HOST ? instance::receive : null);
        }
        Restart.ifAsked(folders);
        return status;
    }

    private static int run(Folders folders, List<String> arguments) {
        // Libraries print stack traces here, and so does a thread that dies.
        System.setErr(Log.open(folders));
        LanguageChoice.adopt(folders);
        try {
            boolean onlyFiles = arguments.isEmpty() || looksLikeFile(arguments.get(0));
            OptionalInt status = onlyFiles ? OptionalInt.empty() : new Commands(folders).run(arguments);
            return status.isPresent() ? status.getAsInt() : openWindow(folders, arguments);
        } catch (LaunchException refusal) {
            tell(String.valueOf(refusal.getMessage()));
            return FAILED;
        } catch (Exception | Error failure) {
            Log.record(folders, failure);
            tell(explain(failure, folders));
            return FAILED;
        }
    }

    private static boolean looksLikeFile(String word) {
        return !word.startsWith("-") && (word.contains(".") || word.contains("/") || word.contains("\\"));
    }

    private static int openWindow(Folders folders, List<String> files) throws Exception {
        List<Path> paths = new ArrayList<>();
        for (String file : files) {
            if (file.startsWith("-")) {
                tell(Text.get("usage.optionAmongFiles", file));
                return BAD_USAGE;
            }
            try {
                paths.add(Path.of(file));
            } catch (InvalidPathException unfit) {
                tell(Text.get("usage.notPath", file));
                return BAD_USAGE;
            }
        }
        if (System.getProperty("os.name").equals("Linux") && isUnset("DISPLAY") && isUnset("WAYLAND_DISPLAY")) {
            throw new LaunchException(Text.get("display.none"));
        }
        return openWorkbench(folders.install(), folders.home(), paths);
    }

    private static boolean isUnset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private static String explain(Throwable failure, Folders folders) {
        String cause = Text.causeOf(failure);
        if (failure instanceof OutOfMemoryError) {
            return Text.get("memory.full", Runtime.getRuntime().maxMemory() >> 20);
        }
        if (cause.contains("gtk_init_check")) {
            return Text.get("display.unreachable", System.getenv().getOrDefault("DISPLAY", ""));
        }
        // With no room to unpack its native library, SWT fails just as it does without GTK.
        if (folders.isFull()) {
            return Text.get("disk.full", folders.home());
        }
        if (cause.contains("Could not load SWT library")) {
            return Text.get("gtk.missing", folders.log());
        }
        return Text.get("failed", cause, folders.log());
    }

    private static void tell(String message) {
        CONSOLE.println("fivefold: " + message);
    }
}
