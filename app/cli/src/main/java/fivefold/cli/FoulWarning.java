package fivefold.cli;

import fivefold.game.Foul;
import fivefold.game.GameException;
import fivefold.game.Position;
import fivefold.game.play.Action;
import fivefold.game.play.Game;
import fivefold.game.play.PlayWords;
import fivefold.game.play.Seat;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import org.jspecify.annotations.Nullable;

/** Refuses a forbidden point the first time that it is typed in a position. */
final class FoulWarning {
    private static final Messages TEXT = Messages.of(FoulWarning.class);

    /** The position that the point which was warned of would lead to. */
    private @Nullable Position warned;

    Action check(Action action, Game game, @Nullable Seat seat) {
        if (action instanceof Action.Place place && seat == game.due()) {
            Foul foul = game.foulAt(place.move());
            if (foul != null && !game.position().play(place.move()).equals(warned)) {
                warned = game.position().play(place.move());
                throw new GameException(
                        Words.sentences(PlayWords.warning(place.move(), foul), TEXT.get("play.insist")));
            }
        }
        return action;
    }
}
