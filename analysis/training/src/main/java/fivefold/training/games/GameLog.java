package fivefold.training.games;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Adds games to a folder as they are played, in files that take the first free numbers. */
public final class GameLog implements AutoCloseable {
    private static final int GAMES_A_FILE = 100;

    private final GameFolder folder;
    private final List<PlayedGame> unwritten = new ArrayList<>();

    public GameLog(GameFolder folder) throws IOException {
        Files.createDirectories(folder.path());
        this.folder = folder;
    }

    /** A seed that differs from folder to folder and from run to run, so that no opening is played again. */
    public long seed() {
        return ((long) folder.path().toString().hashCode() << Integer.SIZE) + nextNumber();
    }

    private int nextNumber() {
        int number = 0;
        while (Files.exists(folder.file(number))) {
            number++;
        }
        return number;
    }

    public void add(PlayedGame game) throws IOException {
        unwritten.add(game);
        if (unwritten.size() == GAMES_A_FILE) {
            write();
        }
    }

    @Override
    public void close() throws IOException {
        if (!unwritten.isEmpty()) {
            write();
        }
    }

    private void write() throws IOException {
        GameFile.write(unwritten, folder.file(nextNumber()));
        unwritten.clear();
    }
}
