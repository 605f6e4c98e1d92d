package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.game.Rule;

/** What a side is allowed and needs to win. Only in Renju do the sides differ. */
enum SideRole {
    FREESTYLE,
    STANDARD,
    CARO,
    RENJU_BLACK,
    RENJU_WHITE;

    static final int COUNT = values().length;

    static SideRole of(Rule rule, int side) {
        return switch (rule) {
            case FREESTYLE -> FREESTYLE;
            case STANDARD -> STANDARD;
            case CARO -> CARO;
            case RENJU -> side == Board.BLACK ? RENJU_BLACK : RENJU_WHITE;
        };
    }
}
