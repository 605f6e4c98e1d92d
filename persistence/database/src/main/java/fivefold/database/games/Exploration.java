package fivefold.database.games;

import fivefold.game.Move;
import fivefold.game.Position;
import java.util.List;

/**
 * What the collection knows of a position.
 *
 * @param total of all games that reached it, also those that ended there
 * @param moves the commonest first. In a symmetric position, one point stands for all its mirror images
 * @param games those that were imported last
 */
public record Exploration(Position position, Results total, List<Played> moves, List<GameRow> games) {
    /** One move, as it lies in the position that was asked about. */
    public record Played(Move move, Results results) {}

    public static Exploration none(Position position) {
        return new Exploration(position, Results.NONE, List.of(), List.of());
    }
}
