package fivefold.session.board;

import fivefold.game.text.Ids;
import fivefold.session.settings.Setting;

/** The user's choices for a diagram, each of which is remembered for the next one. */
public enum DiagramChoice {
    NUMBERS(true),
    COORDINATES(true),
    MARKS(true),
    SCORES(true),
    TURN(true),
    CAPTION(true),
    CROP(false),
    PRINT(false);

    private final boolean usual;

    DiagramChoice(boolean usual) {
        this.usual = usual;
    }

    public Setting<Boolean> setting() {
        return Setting.flag("diagram." + Ids.of(this), usual);
    }
}
