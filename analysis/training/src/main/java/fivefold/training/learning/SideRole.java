package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.function.Function;

/** What a side is allowed and needs to win. Only in Renju do the sides differ. */
enum SideRole {
    FREESTYLE(Rule.FREESTYLE),
    STANDARD(Rule.STANDARD),
    CARO(Rule.CARO),
    RENJU_BLACK(Rule.RENJU),
    RENJU_WHITE(Rule.RENJU);

    static final int COUNT = values().length;

    private final Rule rule;

    SideRole(Rule rule) {
        this.rule = rule;
    }

    Head headIn(Function<Rule, Network> networks) {
        return networks.apply(rule).head(this == RENJU_WHITE ? Board.WHITE : Board.BLACK);
    }

    static SideRole of(Rule rule, int side) {
        return switch (rule) {
            case FREESTYLE -> FREESTYLE;
            case STANDARD -> STANDARD;
            case CARO -> CARO;
            case RENJU -> side == Board.BLACK ? RENJU_BLACK : RENJU_WHITE;
        };
    }
}
