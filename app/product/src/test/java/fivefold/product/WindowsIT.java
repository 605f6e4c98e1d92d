package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fivefold.records.RecordException;
import fivefold.records.json.JsonPieces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The Windows installer under Wine, from installing to uninstalling, for a user whose name has a space and Chinese. */
@Timeout(400)
class WindowsIT {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final String CLASSES = "HKCU\\Software\\Classes\\";

    @TempDir
    private Path folder;

    private Wine wine;
    private Path install;
    private Path game;

    @BeforeEach
    void needPackages() {
        assumeTrue(!System.getProperty("fivefold.windows", "").isBlank(), "the packages for Windows were not built");
    }

    @Test
    void theZipHasItsOwnJavaAndSwt() throws IOException {
        try (ZipFile zip = new ZipFile(Packages.named("*-windows-amd64.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .contains("Fivefold/Fivefold.exe", "Fivefold/fivefold.com", "Fivefold/pbrain-fivefold.exe")
                    .contains("Fivefold/runtime/bin/server/jvm.dll", "Fivefold/runtime/bin/vcruntime140.dll")
                    .filteredOn(name -> name.matches(".*swt\\.(gtk|win32|cocoa).*"))
                    .containsExactly("Fivefold/bundles/org.eclipse.swt.win32.win32.x86_64.jar");
        }
    }

    @Test
    void aUserInstallsWorksUpgradesAndUninstalls() throws Exception {
        Path installer = Packages.named("*-setup.exe");
        Process manager = new ProcessBuilder("openbox", "--sm-disable")
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (Wine fresh = new Wine(folder.toRealPath().resolve("wine"), "王 小明")) {
            wine = fresh;
            install = wine.own("AppData/Local/Programs/Fivefold");
            game = Files.writeString(
                    Files.createDirectories(wine.own("我的 棋谱")).resolve("对局 1.json"),
                    "{\"rule\": \"renju\", \"moves\": \"h8 i9\"}");
            Path settings = Files.createDirectories(wine.own("AppData/Roaming/Fivefold"))
                    .resolve("settings.properties");
            Files.writeString(settings, "version=1\nanalysis.running=false\n");
            wine.succeed("reg", "add", CLASSES + ".json", "/ve", "/d", "Another.Editor", "/f");

            wine.succeed(installer, "/S");
            Path shortcut = wine.own("AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Fivefold.lnk");
            assertThat(shortcut).exists();
            assertThat(wine.succeed("reg", "query", CLASSES + ".json", "/s"))
                    .contains("Another.Editor", "Fivefold.Record");
            aCopyOfTheEngineAnalysesForACommand();
            theWindowSavesRecoversAndTakesFiles(installer);

            Path own = Files.copy(game, install.resolve("samples/my own.json"));
            Files.writeString(install.resolve("README.md"), "an earlier version");
            wine.succeed(installer, "/S");
            assertThat(install.resolve("README.md")).content(UTF_8).contains("Gomoku");

            wine.succeed(install.resolve("Uninstall Fivefold.exe"), "/S");
            await(
                    "the uninstaller's end",
                    () -> Child.run(wine.command("reg", "query", "HKCU\\Software\\Fivefold"))
                                    .status()
                            != 0);
            try (Stream<Path> left = Files.walk(install)) {
                assertThat(left.filter(Files::isRegularFile)).containsExactly(own);
            }
            assertThat(shortcut).doesNotExist();
            assertThat(List.of(game, settings)).allMatch(Files::exists);
            assertThat(wine.succeed("reg", "query", CLASSES + ".json", "/s"))
                    .contains("Another.Editor")
                    .doesNotContain("Fivefold");
        } finally {
            manager.destroy();
        }
    }

    /** Yixin-Board wants an engine.exe in its own folder. */
    private void aCopyOfTheEngineAnalysesForACommand() throws IOException {
        Path engine = Files.copy(install.resolve("pbrain-fivefold.exe"), game.resolveSibling("engine.exe"));

        String analysis = wine.succeed(
                install.resolve("fivefold.com"), "analyze", game, "--time=300ms", "--engine", engine, "--json");

        assertThat(analysis).containsPattern("\"move\": ?\"[a-o]\\d+\"");
    }

    private void theWindowSavesRecoversAndTakesFiles(Path installer) throws Exception {
        Path library = game.resolveSibling("开局 库.lib");
        assertThat(Child.run(Product.command(folder, "", "convert", game.toString(), library.toString()))
                        .status())
                .isZero();
        Process window = openWindow(game);
        awaitTitle("对局 1.json");
        click(150, 230, "*对局 1.json");
        Packages.succeed("xdotool", "key", "ctrl+s");
        awaitTitle("对局 1.json");
        assertThat(movesIn(game)).isEqualTo(3);

        click(350, 230, "*对局 1.json");
        Path journals = wine.own("AppData/Roaming/Fivefold/recovery");
        await(
                "a journal",
                () -> Stream.of(requireNonNullElse(journals.toFile().list(), new String[0]))
                        .anyMatch(name -> name.endsWith(".journal")));
        window.destroyForcibly().waitFor();
        window = openWindow();
        awaitTitle("*对局 1.json");
        Packages.succeed("xdotool", "key", "ctrl+s");
        awaitTitle("对局 1.json");
        assertThat(movesIn(game)).isEqualTo(4);

        assertThat(openWindow(library).waitFor()).isZero();
        awaitTitle("开局 库.lib");
        assertThat(Child.run(wine.command(installer, "/S")).status())
                .as("no upgrade under a running window")
                .isNotZero();
        quit(window);
    }

    /** A key may come while the window does not have the keyboard, so it is pressed until the window has gone. */
    private static void quit(Process window) throws Exception {
        await("the window's end", () -> {
            Packages.succeed("xdotool", "mousemove", 640, 10, "click", 1, "key", "ctrl+q", "sleep", 2);
            return !window.isAlive();
        });
        assertThat(window.exitValue()).isZero();
    }

    private Process openWindow(Object... files) throws IOException {
        return wine.command(Stream.concat(Stream.of(install.resolve("Fivefold.exe")), Stream.of(files))
                        .toArray())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** The title comes before the board takes clicks, so it clicks until one has been taken. */
    private static void click(int x, int y, String title) throws Exception {
        await("a move", () -> {
            Packages.succeed("xdotool", "mousemove", x + 1, y, "mousemove", x, y, "click", 1, "sleep", 1);
            return hasTitle(title);
        });
    }

    private static void awaitTitle(String title) throws Exception {
        await(title, () -> hasTitle(title));
    }

    private static boolean hasTitle(String title) {
        ProcessBuilder asking = new ProcessBuilder("xdotool", "getactivewindow", "getwindowname");
        return Child.run(asking).out().startsWith(title);
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.call()) {
            assertThat(System.nanoTime() - deadline).as(what).isNegative();
            Thread.sleep(300);
        }
    }

    private static long movesIn(Path record) throws IOException, RecordException {
        return JsonPieces.readStudy(Files.readAllBytes(record)).moveCount();
    }
}
