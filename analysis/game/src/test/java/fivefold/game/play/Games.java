package fivefold.game.play;

import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.List;

/** Games for tests, played by words. */
final class Games {
    private Games() {}

    static Game under(OpeningRule opening, String clock) {
        return Game.of(new Terms(
                Position.empty(Rule.RENJU, 15),
                List.of(),
                opening,
                TimeControl.parse(clock),
                Player.human("A"),
                Player.human("B"),
                false));
    }

    /** Each word is a turn of whoever is due. */
    static Game after(Game start, String words) {
        Game game = start;
        for (String word : words.split(" ", -1)) {
            game = word.isEmpty() ? game : game.after(game.due(), Action.parse(word));
        }
        return game;
    }

    static Game after(OpeningRule opening, String words) {
        return after(under(opening, ""), words);
    }
}
