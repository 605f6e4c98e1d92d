package fivefold.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Jar;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import aQute.bnd.service.diff.Type;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.annotation.versioning.ProviderType;

/** Compares the API with that of the last release, by bnd's baseline. The release is compiled from Git's history. */
class ApiTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("fivefold.checkout"));
    private static final String RELEASE = System.getProperty("fivefold.release");
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @Test
    void nothingThatPlugInsWerePromisedHasGoneOrChanged(@TempDir Path scratch) throws Exception {
        assumeTrue(git("cat-file", "-e", RELEASE) == 0, "this copy lacks the history of release " + RELEASE);
        Path zip = scratch.resolve("release.zip");
        assertThat(git("archive", "-o", zip.toString(), RELEASE, "*/src/main/java/*", "app/api/bnd.bnd"))
                .isZero();
        Path release = scratch.resolve("release");
        try (Jar sources = new Jar(zip.toFile())) {
            sources.expand(release.toFile());
        }

        try (Builder before = apiOf(release);
                Builder now = apiOf(CHECKOUT)) {
            before.addClasspath(compile(release, before.getExportPackage().keyList(), scratch.resolve("classes")));
            for (String entry : CLASS_PATH.split(File.pathSeparator, -1)) {
                if (new File(entry).exists()) {
                    now.addClasspath(new File(entry));
                }
            }
            assertThat(new Baseline(now, new DiffPluginImpl()).baseline(now.build(), before.build(), null))
                    .hasSameSizeAs(now.getExportPackage().keyList())
                    .allSatisfy(api -> {
                        assertThat(breaks(api.packageDiff))
                                .as("what would break plug-ins")
                                .isEmpty();
                        assertThat(newAbstractMethods(api.packageDiff))
                                .as("what no plug-in implements")
                                .isEmpty();
                        assertThat(api.mismatch)
                                .as("%s needs @Version(\"%s\")", api.packageName, api.suggestedVersion)
                                .isFalse();
                    });
        }
    }

    private static Builder apiOf(Path root) {
        Builder builder = new Builder();
        builder.setProperties(root.resolve("app/api/bnd.bnd").toFile());
        return builder;
    }

    private static File compile(Path root, List<String> packages, Path classes) throws IOException {
        List<Path> modules;
        try (Stream<Path> folders = Files.walk(root, 5)) {
            modules = folders.filter(folder -> folder.endsWith("src/main/java")).toList();
        }
        String sourcePath = modules.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-implicit:none", "-Xprefer:source"));
        arguments.addAll(List.of("--release", "17", "-encoding", UTF_8.name(), "-d", classes.toString()));
        arguments.addAll(List.of("-cp", CLASS_PATH, "-sourcepath", sourcePath));
        for (Path module : modules) {
            for (String name : packages) {
                File[] sources = module.resolve(name.replace('.', '/')).toFile().listFiles(File::isFile);
                Stream.ofNullable(sources)
                        .flatMap(Stream::of)
                        .map(File::getPath)
                        .forEach(arguments::add);
            }
        }
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(System.out, System.err, arguments.toArray(String[]::new));
        assertThat(status).as("javac's status").isZero();
        return classes.toFile();
    }

    /** The paths to the innermost differences that need a new major version. */
    private static List<String> breaks(Diff diff) {
        if (diff.getDelta() != Delta.MAJOR && diff.getDelta() != Delta.REMOVED) {
            return List.of();
        }
        List<String> inner = diff.getChildren().stream()
                .filter(child -> diff.getDelta() == Delta.MAJOR && child.getDelta() != Delta.UNCHANGED)
                .flatMap(child -> child.getDelta() == Delta.ADDED
                        ? Stream.of("added " + child.getName())
                        : breaks(child).stream())
                .map(path -> diff.getName() + ": " + path)
                .toList();
        return inner.isEmpty() ? List.of("removed or changed " + diff.getName()) : inner;
    }

    /** In an interface that also has a default method, bnd may take one of these for a minor change. */
    private static List<String> newAbstractMethods(Diff api) {
        return api.getChildren().stream()
                .filter(type -> type.getType() == Type.INTERFACE && type.getDelta() == Delta.MINOR)
                .filter(type -> type.getNewer().get(ProviderType.class.getName()) == null)
                .flatMap(type -> type.getChildren().stream()
                        .filter(member -> member.getDelta() == Delta.ADDED && member.get("abstract") != null)
                        .map(method -> type.getName() + "." + method.getName()))
                .toList();
    }

    private static int git(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git", "-C", CHECKOUT.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
