package fivefold.engine.external;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position as the lines of a {@code BOARD} command. */
final class BoardCommand {
    private BoardCommand() {}

    /** Whether the stones can be those of a game without passes. Colours matter only where the rule tells them apart. */
    static boolean alternate(Position position) {
        Side own = position.toMove();
        int behind =
                position.stones(own.opponent()).size() - position.stones(own).size();
        return position.rule() == Rule.RENJU ? behind == (own == Side.BLACK ? 0 : 1) : behind == 0 || behind == 1;
    }

    /**
     * Engines replay the lines as a game, so they come in an order in which it could have been played. Where the
     * counts do not allow that, passes ({@code -1,-1}) fill the gaps.
     */
    static List<String> lines(String command, Position position) {
        Deque<String> lines = new ArrayDeque<>(List.of("DONE"));
        Position rest = position;
        Side side = position.toMove();
        while (rest.stoneCount() > 0 || (position.rule() == Rule.RENJU && side == Side.WHITE)) {
            side = side.opponent();
            Point stone = lastOf(side, rest);
            String where = stone == null ? "-1,-1" : ProtocolText.of(stone, position.size());
            lines.addFirst(where + (side == position.toMove() ? ",1" : ",2"));
            rest = stone == null ? rest : rest.withStone(stone, null);
        }
        lines.addFirst(command);
        return List.copyOf(lines);
    }

    /** A stone that could have been the side's last: one that was not forbidden, if there is any. */
    private static @Nullable Point lastOf(Side side, Position position) {
        List<Point> stones = position.stones(side);
        return stones.stream()
                .filter(stone -> !position.rule().restricts(side)
                        || position.withStone(stone, null).foulAt(stone) == null)
                .findFirst()
                .orElse(stones.isEmpty() ? null : stones.get(0));
    }
}
