package fivefold.launcher;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/** Saves the classes that a run has loaded, parsed and verified, for later starts to map into memory. The build does that
 * for a checkout's commands; but it has no display to open a window on, and does not know where a package will lie.
 */
final class ClassArchive {
    private ClassArchive() {}

    /** Writes the archive if the start script found none. It appears whole or not at all. */
    static void saveIfWanted(Folders folders) {
        String wanted = System.getProperty("fivefold.archive");
        if (wanted == null) {
            return;
        }
        Path part = Path.of(wanted + "." + ProcessHandle.current().pid());
        // The JVM announces a dump on standard output.
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            try {
                dumpTo(part);
                Files.move(part, Path.of(wanted), StandardCopyOption.ATOMIC_MOVE);
                deleteOthersLike(Path.of(wanted));
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (IOException | JMException | JMRuntimeException failure) {
            Log.record(folders, failure);
        }
    }

    /** Those of earlier releases would pile up. */
    private static void deleteOthersLike(Path archive) throws IOException {
        String pattern = String.valueOf(archive.getFileName()).replaceFirst("-.*", "-*.jsa");
        try (DirectoryStream<Path> archives = Files.newDirectoryStream(archive.resolveSibling(""), pattern)) {
            for (Path other : archives) {
                if (!other.equals(archive)) {
                    Files.deleteIfExists(other);
                }
            }
        }
    }

    private static void dumpTo(Path file) throws JMException {
        ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "vmCds",
                        new Object[] {new String[] {"dynamic_dump", "\"" + file + "\""}},
                        new String[] {String[].class.getName()});
    }
}
