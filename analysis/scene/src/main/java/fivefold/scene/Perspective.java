package fivefold.scene;

import fivefold.game.Side;
import fivefold.game.study.Score;

/** Whose win rate the figures give. */
public enum Perspective {
    BLACK,
    WHITE,
    SIDE_TO_MOVE;

    public Side side(Side toMove) {
        return switch (this) {
            case BLACK -> Side.BLACK;
            case WHITE -> Side.WHITE;
            case SIDE_TO_MOVE -> toMove;
        };
    }

    /** An engine's score, which is for the side to move, as it is shown. */
    public Score view(Score score, Side toMove) {
        return side(toMove) == toMove ? score : score.negated();
    }
}
