package fivefold.product.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.product.Packages;
import fivefold.product.Product;
import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A user's machine: a window manager on the test's display, a home for Fivefold, and a folder of documents. */
final class Desktop implements AutoCloseable {
    private final Path folder;
    private final Process windowManager;
    private final List<String> javaOptions = new ArrayList<>(List.of(Product.QUICK.split(" ")));
    private final List<Process> displays = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>();

    private String language = "en";
    private Path product = Product.FOLDER;
    private Path runtime = Path.of(System.getProperty("java.home"));

    Desktop(Path folder) throws IOException {
        this(folder, false);
    }

    /** With a display of its own it is a second machine, whose pointer and keyboard are its own too. */
    Desktop(Path folder, boolean ownDisplay) throws IOException {
        this.folder = folder;
        Files.createDirectories(folder.resolve("documents"));
        if (ownDisplay) {
            displays.add(new ProcessBuilder(
                            "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset", "-nolisten", "tcp")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start());
            environment.put("DISPLAY", ":" + displays.get(0).inputReader(UTF_8).readLine());
        } else {
            // The last test's pointer would hover over whatever opens there.
            Packages.succeed("xdotool", "mousemove", 640, 400);
        }
        ProcessBuilder openbox = new ProcessBuilder("openbox", "--sm-disable")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        openbox.environment().putAll(environment);
        windowManager = openbox.start();
    }

    /** A free port whose neighbour is free too, since a class takes both. */
    static int freePorts() throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        while (true) {
            try (ServerSocket first = new ServerSocket(0, 1, loopback);
                    ServerSocket second = new ServerSocket(first.getLocalPort() + 1, 1, loopback)) {
                return second.getLocalPort() - 1;
            } catch (BindException taken) {
                // The next round gets another.
            }
        }
    }

    /** Keeps rooms, and the search for them, to loopback and this port. */
    void useLoopback(int port) throws IOException {
        javaOptions.addAll(List.of("-Dfivefold.lan.address=127.0.0.1", "-Dnet.mdns.port=" + port));
        stopAnalysis();
        set("lan.colour=black\nlan.port=" + port);
    }

    /** Live analysis takes a core from the other tests, so a visit that does not look at it starts without. */
    void stopAnalysis() throws IOException {
        set("analysis.running=false");
    }

    private void set(String settings) throws IOException {
        Path file = Files.createDirectories(home()).resolve("settings.properties");
        Files.writeString(file, (Files.exists(file) ? Files.readString(file) : "version=1\n") + settings + "\n");
    }

    Path document(String name) {
        return folder.resolve("documents").resolve(name);
    }

    Path write(String name, String content) throws IOException {
        return Files.writeString(document(name), content);
    }

    Path home() {
        return folder.resolve("home");
    }

    /** Runs Java with the options that the start script gives it for users, for a benchmark. */
    void useFullSpeed() throws IOException {
        Path java = Files.createDirectories(folder.resolve("echo/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        ProcessBuilder script = Product.command(folder, "");
        script.environment().remove("FIVEFOLD_OPTS");
        script.environment().put("JAVA_HOME", folder.resolve("echo").toString());
        javaOptions.removeAll(List.of(Product.QUICK.split(" ")));
        script.start()
                .inputReader(UTF_8)
                .lines()
                .filter(option -> option.startsWith("-X"))
                .forEach(javaOptions::add);
    }

    /** Visits an unpacked Linux package, on the runtime that it brings. */
    void use(Path installed) {
        product = installed;
        runtime = installed.resolve("runtime");
    }

    void speak(String code) {
        language = code;
    }

    void limitHeap(int megabytes) {
        javaOptions.add("-Xmx" + megabytes + "m");
    }

    /** Starts the product on these files and plays the visit. It must succeed, and leave no error in the log. */
    String visit(Class<? extends Visit> visit, Path... files) throws IOException, InterruptedException {
        return finish(start(visit, files));
    }

    /** Waits for a visit that was started. */
    String finish(Process process) throws IOException, InterruptedException {
        try {
            boolean ended = process.waitFor(Long.getLong("fivefold.visitSeconds", 180), TimeUnit.SECONDS);
            assertThat(ended && process.exitValue() == 0)
                    .withFailMessage("%s", report())
                    .isTrue();
            assertThat(errorsLogged()).isEmpty();
            return report();
        } finally {
            process.destroyForcibly();
        }
    }

    /** Ends a visit as a crash would. It must have gone well so far. */
    void kill(Process process) throws IOException {
        boolean wasAlive = process.isAlive();
        process.destroyForcibly().onExit().join();
        assertThat(wasAlive).withFailMessage("%s", report()).isTrue();
        assertThat(errorsLogged()).isEmpty();
    }

    /** Starts the product on these files, and leaves the visit playing. */
    Process start(Class<? extends Visit> visit, Path... files) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                runtime.resolve("bin/java").toString(),
                "-Duser.language=" + language,
                "-Duser.home=" + document(""),
                "-Dfivefold.product=" + product,
                "-cp",
                // Maven's copy of Equinox is signed, and Java would check it at every start.
                product.resolve("org.eclipse.osgi.jar") + File.pathSeparator + System.getProperty("java.class.path"),
                VisitMain.class.getName(),
                visit.getName(),
                folder.toString()));
        command.addAll(1, javaOptions);
        Arrays.stream(files).map(Path::toString).forEach(command::add);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output().toFile());
        // GTK keeps its own recent files and settings there.
        List.of("XDG_DATA_HOME", "XDG_CONFIG_HOME")
                .forEach(name -> builder.environment().put(name, folder.toString()));
        builder.environment().put("GSETTINGS_BACKEND", "memory");
        builder.environment().putAll(environment);
        return builder.start();
    }

    private Path output() {
        return folder.resolve("output.txt");
    }

    private String report() throws IOException {
        return Files.readString(output()) + errorsLogged();
    }

    private String errorsLogged() throws IOException {
        Path log = home().resolve("workspace/.metadata/.log");
        String text = Files.exists(log) ? Files.readString(log) : "";
        return Pattern.compile("^!ENTRY \\S+ 4 ", Pattern.MULTILINE)
                        .matcher(text)
                        .find()
                ? text
                : "";
    }

    @Override
    public void close() {
        windowManager.destroy();
        windowManager.onExit().join();
        displays.forEach(Process::destroy);
    }
}
