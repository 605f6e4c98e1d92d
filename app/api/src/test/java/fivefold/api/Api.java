package fivefold.api;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** Finds the public API: the packages that this module's jar exports. */
final class Api {
    private static final Path CHECKOUT = Path.of(System.getProperty("fivefold.checkout", "../.."));
    static final Path MODULE = CHECKOUT.resolve("app/api");

    private Api() {}

    static List<String> packages() throws IOException {
        Properties bnd = new Properties();
        try (Reader in = Files.newBufferedReader(MODULE.resolve("bnd.bnd"))) {
            bnd.load(in);
        }
        return List.of(bnd.getProperty("Export-Package").strip().split("\\s*,\\s*", -1));
    }

    /** The files of a package, without those of its sub-packages. */
    static List<Path> sources(String packageName) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path group : entries(CHECKOUT)) {
            for (Path module : entries(group)) {
                entries(module.resolve("src/main/java").resolve(packageName.replace('.', '/'))).stream()
                        .filter(file -> file.toString().endsWith(".java"))
                        .forEach(sources::add);
            }
        }
        if (sources.isEmpty()) {
            throw new IOException("No module holds the package " + packageName);
        }
        return sources;
    }

    /** The lines that describe the classes on the class path. */
    static List<String> lines() throws IOException, ClassNotFoundException {
        List<String> lines = new ArrayList<>();
        for (String packageName : packages()) {
            for (Path source : sources(packageName)) {
                String name = source.getFileName().toString().replace(".java", "");
                if (!name.equals("package-info")) {
                    lines.addAll(Signatures.of(Class.forName(packageName + "." + name)));
                }
            }
        }
        return lines;
    }

    private static List<Path> entries(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            // By text, so that the order is the same on every system.
            return entries.map(Path::toString).sorted().map(Path::of).toList();
        }
    }
}
