package fivefold.lan.classroom;

import fivefold.game.GameException;
import fivefold.game.text.Messages;
import fivefold.lan.Address;
import fivefold.lan.PrivateFiles;
import fivefold.lan.wire.Message;
import fivefold.lan.wire.ProtocolViolation;
import fivefold.records.RecordException;
import fivefold.records.files.HeldFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a class while it runs, so that it can go on after a kill. It is a folder with a small file for each thing
 * that changes by itself. For one thread at a time.
 */
public final class SavedClass {
    private static final Messages TEXT = Messages.of(SavedClass.class);
    private static final int VERSION = 1;
    private static final String ROOM = "room";
    private static final String SUFFIX = ".json";

    private final Path folder;
    private final Consumer<String> warnings;
    private boolean warned;

    /** What lets guests find their way back to the same room. */
    public record Identity(String room, String code, String browserCode, int port) {}

    /** {@code port} is the one that browsers use. */
    public SavedClass(Path home, int port, Consumer<String> warnings) {
        this.folder = home.resolve("lan").resolve("class-" + port);
        this.warnings = warnings;
    }

    /** That of the class which was cut off here, or null. */
    public @Nullable Identity identity() {
        List<Identity> found = new ArrayList<>();
        restore(
                ROOM,
                room -> found.add(new Identity(room.text("room"), room.text("code"), room.text("browserCode"), (int)
                        Math.min(Address.HIGHEST_PORT, room.count("port")))));
        return found.isEmpty() ? null : found.get(0);
    }

    public void keep(Identity identity) {
        keep(
                ROOM,
                Message.part()
                        .with("room", identity.room)
                        .with("code", identity.code)
                        .with("browserCode", identity.browserCode)
                        .with("port", identity.port));
    }

    /** For when the class is over. */
    public void clear() {
        change(() -> {
            for (Path file : files("")) {
                HeldFiles.deleteIfExists(file);
            }
        });
    }

    interface Reader {
        void read(Message stored) throws RecordException;
    }

    private interface Change {
        void run() throws IOException;
    }

    /** Reads the files whose names begin so, in the order of their names. One that is no use is told of, and passed over. */
    void restore(String prefix, Reader reader) {
        change(() -> {
            for (Path file : files(prefix)) {
                try {
                    Message stored = Message.read(Files.readAllBytes(file));
                    if (stored.count("version") != VERSION) {
                        throw new ProtocolViolation("version " + stored.count("version"));
                    }
                    reader.read(stored);
                } catch (ProtocolViolation | RecordException | GameException unusable) {
                    HeldFiles.move(
                            file,
                            file.resolveSibling(file.getFileName() + ".bak"),
                            StandardCopyOption.REPLACE_EXISTING);
                    warnings.accept(TEXT.get("saved.unusable", file, unusable.getMessage()));
                }
            }
        });
    }

    void keep(String name, Message stored) {
        change(() -> PrivateFiles.replace(
                folder.resolve(name + SUFFIX), stored.with("version", VERSION).bytes()));
    }

    void drop(String name) {
        change(() -> HeldFiles.deleteIfExists(folder.resolve(name + SUFFIX)));
    }

    private List<Path> files(String prefix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().startsWith(prefix)
                            && file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
    }

    private void change(Change change) {
        try {
            change.run();
        } catch (IOException failure) {
            if (!warned) {
                warned = true;
                warnings.accept(TEXT.get("saved.cannotKeep", folder));
            }
        }
    }
}
