package fivefold.coach.practice;

import static java.util.Objects.requireNonNull;

import fivefold.game.Point;
import fivefold.game.study.Marks;
import fivefold.game.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One move that is asked for: the tries that have failed, the hints so far, and the moves that are to be played out. */
record AskedMove(Exercise exercise, ExerciseTask task, Set<Point> failed, int hints, List<Point> playOut) {
    private static final Messages TEXT = Messages.of(AskedMove.class);
    private static final int AREA = 3;

    static AskedMove of(Exercise exercise) {
        return new AskedMove(exercise, exercise.task(), Set.of(), 0, List.of());
    }

    boolean asks() {
        return task.answer() != null;
    }

    Point answer() {
        return requireNonNull(task.answer());
    }

    boolean isRevealed() {
        return hints == lastHint();
    }

    AskedMove hinted() {
        return new AskedMove(exercise, task, failed, hints + 1, List.of());
    }

    AskedMove revealed() {
        return new AskedMove(exercise, task, failed, lastHint(), List.of());
    }

    AskedMove failing(Point move) {
        return new AskedMove(
                exercise,
                task,
                Stream.concat(failed.stream(), Stream.of(move)).collect(Collectors.toSet()),
                hints,
                List.of());
    }

    AskedMove playingOut(List<Point> line) {
        return new AskedMove(exercise, task, failed, hints, line);
    }

    /** The latest hint. */
    String hint() {
        if (hints <= task.hints().size()) {
            return TEXT.get("hint", task.hints().get(hints - 1));
        }
        return isRevealed() ? TEXT.get("hint.answer", answer()) : TEXT.get("hint.area");
    }

    /** The task's own marks, crosses on what has failed, and the latest hint. */
    Marks marks() {
        Map<Point, Marks.Symbol> symbols = new HashMap<>(task.marks().symbols());
        if (hints == lastHint() - 1) {
            area().forEach(point -> symbols.put(point, Marks.Symbol.SQUARE));
        }
        failed.forEach(point -> symbols.put(point, Marks.Symbol.CROSS));
        if (isRevealed()) {
            symbols.put(answer(), Marks.Symbol.CIRCLE);
        }
        return new Marks(symbols, task.marks().labels(), task.marks().arrows());
    }

    private int lastHint() {
        return task.hints().size() + 2;
    }

    /** The free points of a block of a fixed grid, so that the answer is not simply its middle. */
    private List<Point> area() {
        int last = task.start().size() - AREA;
        int column = Math.min(last, answer().column() / AREA * AREA);
        int row = Math.min(last, answer().row() / AREA * AREA);
        return IntStream.range(0, AREA * AREA)
                .mapToObj(index -> Point.of(column + index / AREA, row + index % AREA))
                .filter(task.position()::isFree)
                .toList();
    }
}
