package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packages, as someone would meet them who has never seen the checkout. */
class PackagesIT {
    private static final List<String> BASIC_TOOLS = List.of("dirname", "locale", "readlink");

    @TempDir
    Path folder;

    @Test
    void anOrdinaryUserWithoutJavaRunsTheLinuxArchiveFromAReadOnlyFolder() throws Exception {
        Path product = Packages.unpackInto(folder.resolve("my programs"));
        Path home = Files.createDirectory(folder.resolve("my home"));
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : BASIC_TOOLS) {
            Files.createSymbolicLink(
                    tools.resolve(tool),
                    Path.of(Packages.succeed("sh", "-c", "command -v " + tool).strip()));
        }
        Packages.succeed("chmod", "a+rwx", folder, home);
        Packages.succeed("chmod", "-R", "a+rX,a-w", product);
        try {
            Child review = Child.run(
                    asUser(product, "review", product + "/samples/welcome.json", "--time=20ms", "--out=report.html"));
            assertThat(review.status()).as(review.err()).isZero();
            assertThat(home.resolve("report.html")).content(UTF_8).contains("<svg", "lang=\"en\"");

            ProcessBuilder chinese = asUser(product, "show", "--moves=h8");
            chinese.environment().put("LANG", "zh_CN.UTF-8");
            assertThat(Child.run(chinese).out()).contains("白方");

            for (String options : List.of("-XX:MaxRAM=62g", "-Xmx32g", "-Xshare:off", "-XX:+UseParallelGC")) {
                ProcessBuilder engine = asUser(product, "engine");
                engine.environment().put("FIVEFOLD_OPTS", options);
                assertThat(Child.run(engine, "ABOUT\nEND\n").out()).as(options).contains("name=\"Fivefold\"");
            }

            ProcessBuilder brain = asUser(product);
            brain.command()
                    .set(
                            brain.command().size() - 1,
                            product.resolve("pbrain-fivefold").toString());
            assertThat(Child.run(brain, "ABOUT\nEND\n").out()).contains("name=\"Fivefold\"");

            ProcessBuilder window = asUser(product);
            window.environment().put("FIVEFOLD_OPTS", "-XX:MaxRAM=62g -Xshare:off");
            theFirstStartShowsTheLearnHome(window);
        } finally {
            Packages.succeed("chmod", "-R", "u+w", product);
        }
    }

    @Test
    void theDebHasTheProgramItsMenuEntryAndCompletion() throws IOException {
        Path deb = Packages.named("*.deb");
        assumeTrue(Files.exists(Path.of("/usr/bin/dpkg-deb")), "dpkg-deb is not installed");

        Packages.succeed("dpkg-deb", "--extract", deb, folder);

        assertThat(Files.readSymbolicLink(folder.resolve("usr/bin/fivefold"))).hasToString("/opt/fivefold/fivefold");
        assertThat(Packages.succeed(
                        "env",
                        "HOME=" + folder,
                        "FIVEFOLD_HOME=" + folder,
                        folder.resolve("opt/fivefold/fivefold"),
                        "--version"))
                .isEqualTo("Fivefold " + Packages.succeed("dpkg-deb", "--field", deb, "Version"));
        Path share = folder.resolve("usr/share");
        assertThat(share.resolve("icons/hicolor/scalable/apps/fivefold.svg")).isNotEmptyFile();
        assertThat(share.resolve("applications/fivefold.desktop"))
                .content(UTF_8)
                .contains("application/x-renlib", "五子棋");
        assertThat(share.resolve("mime/packages/fivefold.xml")).content(UTF_8).contains("application/x-renlib");
        String completing = """
                source "$0"; COMP_WORDS=(fivefold analyze --li); COMP_CWORD=2; COMP_LINE='fivefold analyze --li'
                _complete_fivefold; echo "${COMPREPLY[@]}\"""";
        assertThat(Packages.succeed("bash", "-c", completing, share.resolve("bash-completion/completions/fivefold")))
                .isEqualTo("--lines\n");
    }

    @ParameterizedTest
    @CsvSource({
        "macos-arm64, cocoa.macosx.aarch64, Fivefold.app/Contents/MacOS/fivefold",
        "macos-x86_64, cocoa.macosx.x86_64, Fivefold.app/Contents/MacOS/fivefold"
    })
    void macsGetTheirOwnSwtAndALauncher(String platform, String swt, String launcher) throws IOException {
        try (ZipFile zip = new ZipFile(Packages.named("*-" + platform + ".zip").toFile())) {
            List<String> names = zip.stream().map(ZipEntry::getName).toList();

            assertThat(names).contains(launcher).anyMatch(name -> name.endsWith("/sdk/javadoc/index.html"));
            assertThat(names)
                    .filteredOn(name -> name.matches(".*swt\\.(gtk|win32|cocoa).*"))
                    .singleElement()
                    .asString()
                    .endsWith("/bundles/org.eclipse.swt." + swt + ".jar");
        }
    }

    @Test
    void everyLibraryIsInTheNotices() throws IOException {
        Path product = Path.of(System.getProperty("fivefold.product"));
        List<String> patterns = Pattern.compile("`([\\w.*-]+)`")
                .matcher(Files.readString(product.resolve("THIRD-PARTY.md")))
                .results()
                .map(name -> name.group(1).replace("*", ".*") + "\\.jar")
                .toList();

        assertThat(product.resolve("bundles").toFile().list())
                .filteredOn(jar -> !jar.startsWith("fivefold."))
                .isNotEmpty()
                .allSatisfy(jar -> assertThat(patterns).as(jar).anyMatch(jar::matches));
    }

    /** The test's own display admits only its owner. */
    private static void theFirstStartShowsTheLearnHome(ProcessBuilder start) throws IOException {
        Process server = new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String display = ":" + server.inputReader(UTF_8).readLine();
        start.environment().put("DISPLAY", display);
        Process window = start.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(Packages.succeed(
                            "env",
                            "DISPLAY=" + display,
                            "timeout",
                            90,
                            "xdotool",
                            "search",
                            "--sync",
                            "--name",
                            "^Learn",
                            "getwindowname"))
                    .contains("Fivefold");
        } finally {
            window.destroyForcibly().onExit().join();
            server.destroy();
        }
    }

    private ProcessBuilder asUser(Path product, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(product.resolve("fivefold").toString());
        command.command().addAll(List.of(arguments));
        if (System.getProperty("user.name").equals("root")) {
            command.command().addAll(0, List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"));
        }
        command.environment().clear();
        command.environment().put("PATH", folder.resolve("tools").toString());
        command.environment().put("HOME", folder.resolve("my home").toString());
        return command.directory(folder.resolve("my home").toFile());
    }
}
