package fivefold.engine.solver;

import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A win from the public collection, which lies outside the repository. */
public record Puzzle(String id, Position position) {
    static Path besideCheckout() {
        return Path.of(System.getProperty("fivefold.checkout", "."), "..", "shared", "corpus", "puzzles");
    }

    public static List<Puzzle> read(Path folder, Attack kind) throws IOException {
        return rows(folder.resolve(Ids.of(kind) + ".tsv"))
                .map(row -> new Puzzle(
                        row[0],
                        Position.setUp(
                                Ids.find(Rule.class, row[1]),
                                Integer.parseInt(row[2]),
                                Notation.parsePoints(row[3]),
                                Notation.parsePoints(row[4]),
                                Ids.find(Side.class, row[5]))))
                .toList();
    }

    public static Map<String, Integer> fewestFours(Path folder) throws IOException {
        return rows(folder.resolve("vcf-length.tsv"))
                .collect(Collectors.toMap(row -> row[0], row -> Integer.valueOf(row[1])));
    }

    private static Stream<String[]> rows(Path file) throws IOException {
        return Files.readAllLines(file).stream().skip(1).map(line -> line.split("\t"));
    }
}
