package fivefold.reports.picture;

import fivefold.game.Side;
import fivefold.game.overlay.Figure;
import fivefold.game.overlay.Ink;
import fivefold.game.overlay.Spot;

/** The light on a stone, as a radial gradient: from {@code lit} at the highlight to {@code dark} at the far rim. */
record Shading(Ink lit, Ink body, Ink dark) {
    /** In radii of the stone: how far up and left the highlight is, and how far its light reaches. */
    static final double HIGHLIGHT = 0.36;

    static final double REACH = 1.5;

    /** The share of the reach at which the stone has its own colour. */
    static final float BODY = 0.45f;

    static final Ink SHADOW = new Ink(0, 0.25);

    static Shading of(Side side) {
        return side == Side.BLACK
                ? new Shading(Ink.of(0x6A6C72), Ink.of(0x222327), Ink.of(0x0C0C0E))
                : new Shading(Ink.WHITE, Ink.of(0xF6F6F3), Ink.of(0xB9B9B5));
    }

    static Figure shadowOf(Figure.Stone stone) {
        return new Figure.Disc(Spot.of(stone.point()).plus(0.035, -0.05), Figure.Stone.RADIUS, SHADOW);
    }
}
