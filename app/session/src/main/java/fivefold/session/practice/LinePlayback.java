package fivefold.session.practice;

import fivefold.game.Move;
import fivefold.game.study.Chapter;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays a refutation or a solution out on the board, a move at a time. Any move or step of the learner's ends it. */
final class LinePlayback {
    private static final Duration A_MOVE = Duration.ofMillis(600);
    private static final Duration AT_THE_END = Duration.ofSeconds(2);

    private final Chapter task;
    private final List<Move> line;
    private final Consumer<Chapter> board;
    private final BiConsumer<Duration, Runnable> timer;
    private final Runnable over;
    private List<Move> shown = List.of();

    /**
     * Nothing is shown until {@link #start}.
     *
     * @param timer runs an action after a delay, unless the practice has gone on by then
     */
    LinePlayback(
            Chapter task,
            List<Move> line,
            Consumer<Chapter> board,
            BiConsumer<Duration, Runnable> timer,
            Runnable over) {
        this.task = task;
        this.line = line;
        this.board = board;
        this.timer = timer;
        this.over = over;
    }

    void start() {
        show(1);
    }

    /** Told of the moves on the board whenever anything has changed. */
    void notice(List<Move> onBoard) {
        if (!shown.isEmpty() && !onBoard.equals(shown)) {
            shown = List.of();
            timer.accept(Duration.ZERO, over);
        }
    }

    private void show(int count) {
        List<Move> moves = Stream.concat(task.mainLine().stream(), line.stream().limit(count))
                .toList();
        shown = List.of();
        board.accept(Chapter.ofLine(task.start(), moves));
        shown = moves;
        if (count < line.size()) {
            timer.accept(A_MOVE, () -> show(count + 1));
        } else {
            timer.accept(AT_THE_END, over);
        }
    }
}
