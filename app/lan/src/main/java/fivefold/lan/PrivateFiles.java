package fivefold.lan;

import fivefold.records.files.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files that only their owner may read. They have to outlast a kill and not a power cut, so nobody waits for the disk. */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static void replace(Path file, byte[] content) throws IOException {
        Path fresh = Files.createTempFile(Files.createDirectories(file.getParent()), "room", ".tmp");
        try {
            Files.write(fresh, content);
            HeldFiles.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            HeldFiles.deleteIfExists(fresh);
        }
    }
}
