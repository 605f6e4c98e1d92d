package fivefold.database.games;

import fivefold.game.play.Game;
import fivefold.game.study.Chapter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows the games at one board, and says when one is to be stored. */
public final class GameEndings {
    private Game seen;
    private @Nullable Chapter stored;

    /** A game that has ended, and the ending that it had before moves were taken back, if any. */
    public record Ended(Chapter game, @Nullable Chapter takenBack) {}

    /** A game that is over already does not end again. */
    public GameEndings(Game game) {
        seen = game;
    }

    /** To be called after every change. Null unless the game has just ended, and somebody has moved in it. */
    public @Nullable Ended follow(Game game, Supplier<Chapter> record) {
        Game before = seen;
        seen = game;
        if (game.turns().isEmpty() || !game.terms().equals(before.terms())) {
            stored = null;
        }
        if (!game.isOver() || before.isOver() || game.turns().isEmpty()) {
            return null;
        }
        Ended ended = new Ended(record.get(), stored);
        stored = ended.game;
        return ended;
    }
}
