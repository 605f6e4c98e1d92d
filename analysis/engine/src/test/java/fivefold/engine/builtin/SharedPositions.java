package fivefold.engine.builtin;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads the tables of test positions, which lie outside the repository: tab-separated, with one header line. */
public record SharedPositions(Path folder) {
    /** A position, and the points that its table gives as the answer. */
    public record Problem(Position position, List<Point> answers) {}

    public static SharedPositions besideCheckout() {
        return new SharedPositions(Path.of(System.getProperty("fivefold.checkout", "."), "..", "shared", "positions"));
    }

    /** The position after some moves on the usual board. */
    public static Position after(Rule rule, String moves) {
        return Position.empty(rule, Position.DEFAULT_SIZE).play(Notation.parseMoves(moves));
    }

    public boolean exist() {
        return Files.isDirectory(folder);
    }

    public List<Problem> wins() {
        return problems("wins.tsv", 3);
    }

    public List<Problem> onlyMoves() {
        return problems("only-moves.tsv", 2);
    }

    public List<Problem> deepWins() {
        return problems("deep-wins.tsv", 2);
    }

    /** Those with this verdict of theory's. */
    public List<Position> fifthMoves(String verdict) {
        return rows("fifth-moves.tsv").stream()
                .filter(row -> row[2].equals(verdict))
                .map(row -> after(rule(row), row[1]))
                .toList();
    }

    public List<Problem> forbidden() {
        return rows("forbidden.tsv").stream()
                .map(row -> new Problem(after(Rule.RENJU, row[0]), Notation.parsePoints(row[1])))
                .toList();
    }

    /** Each game as its positions, from the empty board to the last but one. */
    public List<List<Position>> games() {
        return rows("games.tsv").stream()
                .map(row -> {
                    var moves = Notation.parseMoves(row[1]);
                    Position empty = after(rule(row), "");
                    return IntStream.range(0, moves.size())
                            .mapToObj(ply -> empty.play(moves.subList(0, ply)))
                            .toList();
                })
                .toList();
    }

    private List<Problem> problems(String file, int answerColumn) {
        return rows(file).stream()
                .map(row -> new Problem(after(rule(row), row[1]), Notation.parsePoints(row[answerColumn])))
                .toList();
    }

    private static Rule rule(String[] row) {
        return Rule.valueOf(row[0].toUpperCase(Locale.ROOT));
    }

    private List<String[]> rows(String file) {
        try {
            return Files.readAllLines(folder.resolve(file)).stream()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
