package fivefold.engine.match;

import fivefold.game.Move;
import fivefold.game.Position;
import java.util.List;

/** Where a pair of games begins. */
public record MatchOpening(Position start, List<Move> moves) {
    public MatchOpening {
        moves = List.copyOf(moves);
    }

    public Position position() {
        return start.play(moves);
    }
}
