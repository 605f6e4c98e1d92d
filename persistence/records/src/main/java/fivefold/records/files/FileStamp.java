package fivefold.records.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Tells whether a file has changed between two looks. Settings and journals store these texts. */
public final class FileStamp {
    private FileStamp() {}

    /** The file's size and time; empty if there is no file. */
    public static String of(Path file) {
        try {
            BasicFileAttributes seen = Files.readAttributes(file, BasicFileAttributes.class);
            return seen.size() + " " + seen.lastModifiedTime();
        } catch (IOException missing) {
            return "";
        }
    }
}
