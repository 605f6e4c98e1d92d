package fivefold.session.looks;

import fivefold.game.Side;
import fivefold.game.overlay.Ink;
import fivefold.session.settings.BoardStyle;
import org.jspecify.annotations.Nullable;

/**
 * How the board and its stones are painted. The user's pictures take the place of the style's own.
 *
 * @param capitals whether the columns are lettered in capitals
 */
public record Look(
        BoardStyle style,
        boolean capitals,
        @Nullable Photo board,
        @Nullable Photo black,
        @Nullable Photo white) {
    public static final Look USUAL = new Look(BoardStyle.WOOD, false, null, null, null);

    public Ink surface() {
        return board == null ? style.surface() : board.average();
    }

    public @Nullable Photo stone(Side side) {
        return side == Side.BLACK ? black : white;
    }
}
