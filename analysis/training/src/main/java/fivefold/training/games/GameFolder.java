package fivefold.training.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A folder of numbered files of games. A higher number was played later. */
public record GameFolder(Path path) {
    public Path file(int number) {
        return path.resolve(String.format(Locale.ROOT, "%06d.games", number));
    }

    /** The games of the latest so many files, oldest first. */
    public List<PlayedGame> readLatest(int most) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(path)) {
            files = all.filter(file -> file.toString().endsWith(".games"))
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            throw new IOException(path + " holds no games");
        }
        List<PlayedGame> games = new ArrayList<>();
        for (Path file : files.subList(Math.max(0, files.size() - most), files.size())) {
            games.addAll(GameFile.read(file));
        }
        return games;
    }
}
