package fivefold.product;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/**
 * A Debian with nothing installed, and a checkout on it that has the real scripts. Its PATH holds the basic tools and
 * imitations of the rest, which note their calls and touch nothing outside its folder.
 */
final class FakeSystem {
    private static final List<String> BASIC_TOOLS =
            List.of("cat", "cksum", "cp", "dirname", "find", "flock", "mkdir", "readlink", "rm", "sed", "sort");

    private final Path folder;

    FakeSystem(Path folder) throws IOException {
        this.folder = folder;
        Path real = Path.of(System.getProperty("fivefold.checkout"));
        for (String script : List.of(
                "fivefold",
                "check",
                "scripts/system.sh",
                "scripts/packages.sh",
                "scripts/build.sh",
                "scripts/other-systems.sh")) {
            executable("my checkout/" + script, Files.readString(real.resolve(script)));
        }
        write("my checkout/app/src/Source.java", "first");
        script("my checkout/scripts/check-pages", "echo \"check-pages\" >>\"$FAKE/calls\"");
        write("calls", "");
        program("id", "echo 0");
        program("sudo", "echo sudo >>\"$FAKE/calls\"; exec \"$@\"");
        program("ldconfig", "cat \"$FAKE/libraries\" 2>/dev/null");
        program("apt-cache", "[ -d \"$FAKE/packages/$2\" ] && echo '  Candidate: 1.0'");
        program("apt-get", """
                echo "apt-get $*" >>"$FAKE/calls"
                cat >/dev/null
                echo 'Reading package lists...'
                for name; do [ ! -d "$FAKE/packages/$name" ] || cp -R "$FAKE/packages/$name/." "$FAKE"; done""");
        for (String tool : BASIC_TOOLS) {
            program(tool, "PATH=/usr/bin:/bin; exec " + tool + " \"$@\"");
        }
        program("env", "exec /usr/bin/env \"$@\"");
        offerPackages();
    }

    private void offerPackages() throws IOException {
        jdk("packages/openjdk-21-jdk-headless/jvm/21", "21.0.4");
        write("packages/libgtk-3-0t64/libraries", "libgtk-3.so.0");
        script("packages/fontconfig/bin/fc-list", "echo .");
        script("packages/nodejs/bin/node", "true");
        script("packages/chromium-driver/bin/chromedriver", "true");
        script("packages/xvfb/bin/xvfb-run", "true");
        for (String tool : List.of("xauth", "xdotool", "openbox", "chromium", "git", "shellcheck", "npm")) {
            script("packages/" + tool + "/bin/" + tool, "true");
        }
        script("product", "echo \"${JAVA_HOME##*/} in ${PWD##*/}: $* <$(cat)>\"");
        script("packages/maven/bin/mvn", """
                echo "mvn on ${JAVA_HOME##*/} $*" >>"$FAKE/calls"
                cat >/dev/null
                echo 'Maven says so'
                [ ! -f app/src/Broken.java ] || exit 1
                mkdir -p app/product/target/fivefold && cp "$FAKE/product" app/product/target/fivefold/fivefold""");
    }

    /** Runs a script of the checkout from the folder {@code bin}, with no terminal. */
    ProcessBuilder command(String script, String... arguments) {
        ProcessBuilder command =
                new ProcessBuilder(path("my checkout/" + script).toString());
        command.command().addAll(List.of(arguments));
        Map<String, String> environment = command.environment();
        environment.clear();
        environment.put("FAKE", folder.toString());
        environment.put("PATH", path("bin").toString());
        environment.put("FIVEFOLD_JDKS", path("jvm").toString());
        return command.directory(path("bin").toFile());
    }

    /** The calls so far to sudo, apt-get or mvn. */
    List<String> callsTo(String program) throws IOException {
        return Files.readAllLines(path("calls")).stream()
                .filter(call -> call.startsWith(program))
                .toList();
    }

    void jdk(String home, String version) throws IOException {
        write(home + "/release", "IMPLEMENTOR=\"Debian\"\nJAVA_VERSION=\"" + version + "\"\n");
        script(home + "/bin/java", "true");
        script(home + "/bin/javac", "true");
    }

    void program(String name, String body) throws IOException {
        script("bin/" + name, body);
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.writeString(path(name), text);
    }

    private void script(String name, String body) throws IOException {
        executable(name, "#!/bin/sh\n" + body + "\n");
    }

    private void executable(String name, String text) throws IOException {
        Files.setPosixFilePermissions(write(name, text), PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
