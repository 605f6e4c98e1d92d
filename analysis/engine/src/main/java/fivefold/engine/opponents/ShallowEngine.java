package fivefold.engine.opponents;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.text.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** An engine that reads nothing ahead: it gives each point a worth, and likes the highest. */
abstract class ShallowEngine implements Engine {
    static final Messages TEXT = Messages.of(ShallowEngine.class);

    /** The worth of a good move, which is shown as even. */
    private static final double USUAL_WORTH = 100;

    private static final double POINTS_A_DOUBLING = 60;

    /** Positive, for a cell that the side to move may play. */
    abstract double worth(Board board, int cell, int distanceToStones, RandomGenerator random);

    @Override
    public final String name() {
        return TEXT.get(id());
    }

    @Override
    public final EngineSession open() {
        RandomGenerator random = new SplittableRandom();
        return new EngineSession() {
            @Override
            public Analysis analyze(
                    Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
                Analysis analysis = new Analysis(position, judge(position, request, random));
                progress.accept(analysis);
                return analysis;
            }

            @Override
            public void close() {}
        };
    }

    final Evaluation judge(Position position, Request request, RandomGenerator random) {
        long started = System.nanoTime();
        Board board = new Board(position);
        List<Point> stones = Symmetries.stonesOf(position);
        List<Point> anchors = stones.isEmpty() ? List.of(Point.of(position.size() / 2, position.size() / 2)) : stones;
        List<Candidate> lines = new ArrayList<>();
        for (Point point : position.outcome() == null ? position.freePoints() : List.<Point>of()) {
            int cell = Cells.of(point);
            if (request.allows(point) && board.allows(cell)) {
                int distance = anchors.stream()
                        .mapToInt(anchor -> Cells.distance(cell, Cells.of(anchor)))
                        .min()
                        .orElseThrow();
                Score score = board.threat(board.mover(), cell) == Threat.FIVE
                        ? new Score.Proven(1)
                        : scoreOf(worth(board, cell, distance, random));
                lines.add(new Candidate(List.of(point), score, 1));
            }
        }
        lines.sort(Comparator.comparing(Candidate::score)
                .thenComparingDouble(line -> line.score().winRate())
                .reversed());
        return new Evaluation(name(), 1, lines.size(), Duration.ofNanos(System.nanoTime() - started), lines)
                .limitedTo(request.lines());
    }

    private static Score scoreOf(double worth) {
        double doublings = Math.log(worth / USUAL_WORTH) / Math.log(2);
        return new Score.Estimate((int) Math.round(POINTS_A_DOUBLING * doublings), 1 / (1 + Math.exp(-doublings / 4)));
    }
}
