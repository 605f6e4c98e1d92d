package fivefold.database.players;

import fivefold.database.games.GameRow;
import fivefold.game.Side;

/** A stored game, and the side that the player had in it. */
public record PlayerGame(GameRow row, Side side) {
    public boolean placedOpening() {
        return row.opener() == side;
    }

    public boolean facedOpening() {
        return row.opener() == side.opponent();
    }
}
