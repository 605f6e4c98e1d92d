package fivefold.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.osgi.annotation.versioning.ProviderType;

/** Compiles a type named A, so that a test can hold two versions of it. */
final class Fixture {
    private static final String HEAD =
            "package fivefold.sample; import java.io.*; import java.util.*; import org.osgi.annotation.versioning.*; ";

    private Fixture() {}

    static List<String> lines(Path scratch, String source) throws Exception {
        Path folder = Files.createTempDirectory(scratch, "version");
        Path file = Files.writeString(folder.resolve("A.java"), HEAD + source);
        URL annotations =
                ProviderType.class.getProtectionDomain().getCodeSource().getLocation();
        String[] arguments = {
            "-proc:none", "-cp", Path.of(annotations.toURI()).toString(), "-d", folder.toString(), file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .as("compiling %s", source)
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return Signatures.of(loader.loadClass("fivefold.sample.A"));
        }
    }
}
