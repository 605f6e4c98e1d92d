package fivefold.plugins;

import java.nio.file.Path;
import java.util.List;

/**
 * A jar in the plug-in folder, as it is now.
 *
 * @param name its own, or the file's if it is not running
 * @param bundle its symbolic name while it runs; otherwise empty
 * @param trouble why it is not running; empty if it is
 * @param offers its engines, formats and overlays, in words
 */
public record Plugin(Path jar, String name, String bundle, String description, String trouble, List<String> offers) {
    public boolean isRunning() {
        return trouble.isEmpty();
    }

    public String fileName() {
        return String.valueOf(jar.getFileName());
    }
}
