package fivefold.session.settings;

import fivefold.game.overlay.Ink;
import fivefold.scene.BoardScene;

/** A surface for the board, and the stones that go with it. All are light, since the marks on them are dark. */
public enum BoardStyle {
    WOOD(BoardScene.WOOD.rgb()),
    MAPLE(0xEFDDB4),
    WALNUT(0xBE9262),
    SAGE(0xB4C4A8),
    PAPER(0xF7F5EF);

    private final int rgb;

    BoardStyle(int rgb) {
        this.rgb = rgb;
    }

    public Ink surface() {
        return Ink.of(rgb);
    }

    public boolean hasGrain() {
        return this != SAGE && this != PAPER;
    }

    /** As in a book. */
    public boolean hasFlatStones() {
        return this == PAPER;
    }
}
