package fivefold.prover;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Random endings on small boards, and who wins them by trying every move with nothing but the rules. */
public final class Endings {
    /** How many times the usual number of endings the tests try. */
    public static final int ROUNDS = Integer.getInteger("fivefold.endings", 1);

    private final Side attacker;
    private final Map<Position, Boolean> known = new HashMap<>();

    private Endings(Side attacker) {
        this.attacker = attacker;
    }

    public static boolean wins(Position position, Side attacker) {
        return new Endings(attacker).wins(position);
    }

    /** The free points lie on a few lines among one side's stones, so that many endings can be won. Nobody has a four. */
    public static Position random(Rule rule, int freePoints, Random random) {
        while (true) {
            int size = 6 + random.nextInt(3);
            Map<Point, Side> stones = new HashMap<>();
            for (Point point : Position.empty(rule, size).freePoints()) {
                stones.put(point, Side.values()[(point.column() / 2 + point.row()) % 2]);
            }
            Side favoured = Side.values()[random.nextInt(2)];
            while (size * size - stones.size() < freePoints) {
                openLine(stones, size, random.nextInt(4) == 0 ? favoured.opponent() : favoured, random);
            }
            Position position = Position.setUp(
                    rule,
                    size,
                    stonesOf(stones, Side.BLACK),
                    stonesOf(stones, Side.WHITE),
                    Side.values()[random.nextInt(2)]);
            if (position.freePoints().size() <= freePoints + 1 && position.outcome() == null && !hasFour(position)) {
                return position;
            }
        }
    }

    private static void openLine(Map<Point, Side> stones, int size, Side side, Random random) {
        int[] step = new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}[random.nextInt(4)];
        int length = 5 + random.nextInt(2);
        int column = random.nextInt(size - step[0] * (length - 1));
        int row = random.nextInt(size - Math.abs(step[1]) * (length - 1)) + (step[1] < 0 ? length - 1 : 0);
        for (int offset = 0; offset < length; offset++) {
            stones.computeIfPresent(
                    Point.of(column + offset * step[0], row + offset * step[1]),
                    (point, old) -> random.nextInt(5) < 2 ? null : side);
        }
    }

    private static List<Point> stonesOf(Map<Point, Side> stones, Side side) {
        return stones.keySet().stream()
                .filter(point -> stones.get(point) == side)
                .toList();
    }

    private static boolean hasFour(Position position) {
        return Stream.of(position, position.play(Move.PASS))
                .anyMatch(turn -> turn.freePoints().stream()
                        .map(point -> turn.play(point).outcome())
                        .anyMatch(outcome -> outcome != null && outcome.foul() == null));
    }

    private boolean wins(Position position) {
        if (position.outcome() != null) {
            return position.outcome().result() == Result.wonBy(attacker);
        }
        Boolean wins = known.get(position);
        if (wins == null) {
            Stream<Position> next = position.freePoints().stream().map(position::play);
            wins = position.toMove() == attacker
                    ? next.anyMatch(this::wins)
                    : next.allMatch(this::wins) && wins(position.play(Move.PASS));
            known.put(position, wins);
        }
        return wins;
    }
}
