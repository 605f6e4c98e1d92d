package fivefold.engine.builtin;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Unfinished set-ups that are dense in threats, as good play would never leave them. */
public final class RandomPositions {
    private RandomPositions() {}

    /** Up to {@code stones} stones in a square of the given width, somewhere on the board, with either side to move. */
    public static Position cluster(Random random, Rule rule, int size, int width, int stones) {
        int left = random.nextInt(size - width + 1);
        int bottom = random.nextInt(size - width + 1);
        List<Point> points = new ArrayList<>();
        for (int index = 0; index < width * width; index++) {
            points.add(Point.of(left + index % width, bottom + index / width));
        }
        Collections.shuffle(points, random);
        double blackShare = 0.3 + 0.5 * random.nextDouble();
        Position position = Position.empty(rule, size);
        for (Point point : points.subList(0, Math.min(stones, points.size()))) {
            Side side = random.nextDouble() < blackShare ? Side.BLACK : Side.WHITE;
            if (position.withTurn(side).play(point).outcome() == null) {
                position = position.withStone(point, side);
            } else if (position.withStone(point, side.opponent()).outcome() == null) {
                position = position.withStone(point, side.opponent());
            }
        }
        return position.withTurn(random.nextBoolean() ? Side.BLACK : Side.WHITE);
    }

    /** The points that the side to move may play. */
    public static List<Point> allowed(Position position) {
        List<Point> points = new ArrayList<>(position.freePoints());
        if (position.toMove() == Side.BLACK) {
            points.removeAll(position.forbiddenPoints());
        }
        return points;
    }

    /** Plays and takes back moves at random on a board that is at {@code start}, and shows each position reached. */
    public static void wander(Random random, Position start, Board board, int steps, Consumer<Position> reached) {
        Deque<Position> line = new ArrayDeque<>(List.of(start));
        for (int step = 0; step < steps; step++) {
            List<Point> free = line.element().freePoints();
            if (line.size() > 1 && (free.isEmpty() || random.nextInt(3) == 0)) {
                line.pop();
                board.undo();
            } else {
                Point move = free.get(random.nextInt(free.size()));
                line.push(line.element().play(move));
                board.play(Cells.of(move));
            }
            reached.accept(line.element());
        }
    }
}
