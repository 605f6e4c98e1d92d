package fivefold.engine.training;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A position from self-play with what a search made of it, as one line of a table.
 *
 * @param score the search's, for the side to move
 * @param result that side's share of the game's point; NaN for a position beside the game's line
 */
record Sample(Rule rule, List<? extends Move> moves, int score, Point best, double result) {
    static final int SIZE = Position.DEFAULT_SIZE;

    /** A blank line ends a game; one that lacks it was cut off, and is left out. */
    static List<List<Sample>> readGames(Path file) throws IOException {
        List<List<Sample>> games = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.isEmpty()) {
                games.add(lines.stream().map(Sample::parse).toList());
                lines.clear();
            } else {
                lines.add(line);
            }
        }
        return games;
    }

    private static Sample parse(String line) {
        String[] cells = line.split("\t", -1);
        return new Sample(
                Ids.find(Rule.class, cells[0]),
                Notation.parseMoves(cells[1]),
                Integer.parseInt(cells[2]),
                Notation.parsePoint(cells[3]),
                Double.parseDouble(cells[4]));
    }

    static String written(List<Sample> game) {
        return game.stream().map(sample -> sample.line() + "\n").collect(Collectors.joining("", "", "\n"));
    }

    private String line() {
        return String.join(
                "\t",
                Ids.of(rule),
                Notation.compact(moves),
                Integer.toString(score),
                best.toString(),
                Double.toString(result));
    }

    Sample withResult(Result ending) {
        boolean won = ending == Result.wonBy(Side.BLACK.after(moves.size()));
        return new Sample(rule, moves, score, best, ending == Result.DRAW ? 0.5 : won ? 1 : 0);
    }
}
