package fivefold.engine.preparation;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import fivefold.game.study.Evaluation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawChanceTest {
    private static final Position OPEN = after("h8 h9 h6 i10 g8");

    @Test
    void aDrawLeavesRoomForBothSidesWins() {
        Evaluation found = search(OPEN);
        double winRate = found.best().score().winRate();

        assertThat(DrawChance.of(OPEN, found).orElseThrow()).isBetween(0.0, 2 * Math.min(winRate, 1 - winRate));
    }

    @Test
    void aBlockedBoardIsLikelyDrawnAndAnOpeningIsNot() {
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        // Pairs of stones that shift from row to row leave no line for five.
        for (int row = 1; row < 13; row++) {
            for (int column = 1; column < 13; column++) {
                ((column / 2 + row) % 2 == 0 ? black : white).add(Point.of(column, row));
            }
        }
        Position blocked = Position.empty(Rule.FREESTYLE, 15);
        for (int index = 0; index < black.size(); index++) {
            blocked = blocked.play(black.get(index)).play(white.get(index));
        }

        assertThat(DrawChance.of(blocked, search(blocked)).orElseThrow()).isGreaterThan(0.6);
        assertThat(DrawChance.of(OPEN, search(OPEN)).orElseThrow()).isLessThan(0.4);
    }

    @Test
    void thereIsNoneForAProofOrForAnotherEngine() {
        Position won = after("h8 a1 i8 a15 j8 o1");
        Evaluation own = search(OPEN);

        assertThat(DrawChance.of(won, search(won))).isEmpty();
        assertThat(DrawChance.of(OPEN, new Evaluation("Other", own.depth(), own.nodes(), own.time(), own.lines())))
                .isEmpty();
    }

    private static Position after(String moves) {
        return Position.empty(Rule.FREESTYLE, 15).play(Notation.parseMoves(moves));
    }

    private static Evaluation search(Position position) {
        try (EngineSession session = new BuiltInEngine().open(1)) {
            return session.analyze(position, Request.UNLIMITED.withNodes(5_000), progress -> {}, () -> false)
                    .evaluation();
        }
    }
}
