package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The packages that the build has made. */
public final class Packages {
    private static final Path FOLDER =
            Path.of(System.getProperty("fivefold.product")).resolveSibling("packages");

    private Packages() {}

    /** The one whose name fits a glob. The test is skipped if the build made none at all. */
    static Path named(String glob) throws IOException {
        assumeTrue(Files.isDirectory(FOLDER), "the packages are built only with -Dpackages");
        try (DirectoryStream<Path> found = Files.newDirectoryStream(FOLDER, glob)) {
            return found.iterator().next();
        }
    }

    /** Unpacks the Linux archive, and gives the product's folder. */
    public static Path unpackInto(Path parent) throws IOException {
        succeed("tar", "-xzf", named("*-linux-*.tar.gz"), "-C", Files.createDirectories(parent));
        return parent.resolve("fivefold");
    }

    /** Runs a program, and gives its output. */
    public static String succeed(Object... words) {
        Child child = Child.run(
                new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList()));
        assertThat(child.status()).withFailMessage("%s", child).isZero();
        return child.out();
    }
}
