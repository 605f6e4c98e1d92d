package fivefold.study.lessons;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Marks;
import java.util.List;

/**
 * A question as it is printed, with what the sheet of answers shows for it.
 *
 * @param moves those that led to the position, of which the last is marked
 * @param circled the points that are ringed in the answer
 * @param line the moves that are numbered in the answer
 * @param solution the answer in words, in one paragraph or more
 */
public record Problem(
        Position position,
        List<Move> moves,
        Marks marks,
        String task,
        List<Point> circled,
        List<Point> line,
        List<String> solution) {}
