package fivefold.coach.puzzles;

import fivefold.coach.practice.Exercise;
import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.rules.Direction;
import fivefold.game.rules.Shape;
import fivefold.game.rules.Shapes;
import fivefold.game.rules.Threats;
import fivefold.game.study.Chapter;
import fivefold.game.study.Marks;
import fivefold.game.study.Notes;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.study.lessons.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position with a forced win. Its chapter starts from the position, and has the solution as its main line.
 *
 * @param line both sides' moves, down to the five
 * @param byFours whether every move of the attack but the last is a four
 */
public record WinPuzzle(String title, Position position, List<Point> line, boolean byFours, PuzzleTheme theme)
        implements Puzzle {
    private static final Messages TEXT = PuzzleWords.TEXT;

    /** Null unless the moves end in a win for the side that begins. A pass of the defender's becomes an idle stone. */
    static @Nullable WinPuzzle of(String title, Position position, List<? extends Move> moves) {
        List<Point> line = new ArrayList<>();
        Position now = position;
        for (Move move : moves) {
            Point point = move instanceof Point stone ? stone : idle(now, moves);
            if (point == null || now.outcome() != null || !now.isFree(point)) {
                return null;
            }
            line.add(point);
            now = now.play(point);
        }
        Outcome end = now.outcome();
        if (end == null || line.isEmpty() || end.result() != Result.wonBy(position.toMove())) {
            return null;
        }
        boolean byFours = isByFours(position, line);
        return new WinPuzzle(title, position, List.copyOf(line), byFours, themeOf(position, line, byFours));
    }

    static int movesOf(List<Point> line) {
        return line.size() / 2 + 1;
    }

    static boolean isByFours(Position position, List<Point> line) {
        Position now = position;
        for (int ply = 0; ply + 2 < line.size(); ply += 2) {
            if (Threats.madeAt(now, line.get(ply)).compareTo(Shape.FOUR) < 0) {
                return false;
            }
            now = now.play(line.subList(ply, ply + 2));
        }
        return true;
    }

    /** A move counts one and a half in a win by threats, where the defender has choices. */
    @Override
    public double effort() {
        double effort = moves() * (byFours || theme == PuzzleTheme.DOUBLE_THREE ? 1 : 1.5);
        return effort + (theme == PuzzleTheme.QUIET_MOVE ? 2 : theme == PuzzleTheme.FORCE_FOUL ? 1 : 0);
    }

    @Override
    public Puzzle titled(String other) {
        return new WinPuzzle(other, position, line, byFours, theme);
    }

    @Override
    public Chapter chapter() {
        Chapter solved = Chapter.ofLine(position, line).withTitle(title);
        return solved.withRoot(solved.root().withNotes(Notes.NONE.withComment(task())));
    }

    @Override
    public Exercise exercise() {
        return new PuzzleExercise(this, List.of(), line);
    }

    @Override
    public Problem problem() {
        String solution = moves() == 1
                ? PuzzleWords.anyOf(Threats.fives(position, position.toMove()))
                : TEXT.get("solution.line", Notation.spaced(line));
        return new Problem(
                position,
                List.of(),
                Marks.NONE,
                PuzzleWords.withRule(task(), position),
                List.of(),
                line,
                List.of(solution));
    }

    /** The attacker's. */
    int moves() {
        return movesOf(line);
    }

    /** Whether the task names the number of moves, so that a slower win is no answer. */
    boolean isCounted() {
        return moves() <= 2;
    }

    String task() {
        String kind = moves() == 1 ? "five" : isCounted() ? "inTwo" : byFours ? "fours" : "threats";
        return TEXT.get("task." + kind, Words.of(position.toMove()));
    }

    private static PuzzleTheme themeOf(Position position, List<Point> line, boolean byFours) {
        int moves = movesOf(line);
        if (moves == 1) {
            return PuzzleTheme.MAKE_FIVE;
        }
        if (endsOnAFoul(position, line)) {
            return PuzzleTheme.FORCE_FOUL;
        }
        if (moves == 2) {
            return PuzzleTheme.WIN_IN_TWO;
        }
        Side side = position.toMove();
        List<Shape> made = Arrays.stream(Direction.values())
                .map(direction -> Shapes.madeBy(position, side, line.get(0), direction))
                .toList();
        if (Collections.max(made).compareTo(Shape.OPEN_THREE) < 0
                && Threats.fives(position, side.opponent()).isEmpty()) {
            return PuzzleTheme.QUIET_MOVE;
        }
        if (position.rule().restricts(side) && !position.forbiddenPoints().isEmpty()) {
            return PuzzleTheme.AVOID_FOUL;
        }
        int threes = moves == 3 ? Collections.frequency(made, Shape.OPEN_THREE) : 0;
        if (byFours) {
            return threes > 0 ? PuzzleTheme.FOUR_THREE : PuzzleTheme.FOURS;
        }
        return threes > 1 ? PuzzleTheme.DOUBLE_THREE : PuzzleTheme.THREATS;
    }

    /** Whether the last four is one that Black could block if the point were not forbidden. */
    private static boolean endsOnAFoul(Position position, List<Point> line) {
        if (!position.rule().restricts(position.toMove().opponent())) {
            return false;
        }
        Position cornered = position.play(line.subList(0, 2 * movesOf(line) - 3));
        List<Point> fives = Threats.fives(cornered, Side.WHITE);
        return fives.size() == 1 && cornered.foulAt(fives.get(0)) != null;
    }

    private static @Nullable Point idle(Position position, List<? extends Move> line) {
        return position.freePoints().stream()
                .filter(point -> !line.contains(point) && Threats.isAllowed(position, position.toMove(), point))
                .filter(point -> Threats.madeAt(position, point).compareTo(Shape.THREE) < 0)
                .findFirst()
                .orElse(null);
    }
}
