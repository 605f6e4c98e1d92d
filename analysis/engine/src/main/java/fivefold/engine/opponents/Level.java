package fivefold.engine.opponents;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.board.Cells;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.rules.Threats;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Score;
import fivefold.game.symmetry.Symmetries;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Component;

/**
 * The built-in search with a player's weaknesses. It reads only so far, chooses loosely among moves that look alike, and
 * now and then plays by shape without reading, as {@link Casual} does. None of these overlooks a four or an open three.
 */
public abstract sealed class Level implements Engine {
    private static final int MOVES_CONSIDERED = 4;
    private static final int REACH = 2;
    private static final int TABLE_MEGABYTES = 2;

    /** A move that is further behind than this many times the looseness is never chosen. */
    private static final int FURTHEST_BEHIND = 3;

    private final int number;
    private final long nodes;
    private final int looseness;
    private final double haste;

    /**
     * @param looseness a move that scores this much less is e times less likely to be chosen
     * @param haste the share of moves that are played without reading
     */
    private Level(int number, long nodes, int looseness, double haste) {
        this.number = number;
        this.nodes = nodes;
        this.looseness = looseness;
        this.haste = haste;
    }

    /** Reads on little more than half of its moves. */
    @Component(service = Engine.class)
    public static final class One extends Level {
        public One() {
            super(1, 300, 90, 0.42);
        }
    }

    /** Overlooks something in most games. */
    @Component(service = Engine.class)
    public static final class Two extends Level {
        public Two() {
            super(2, 600, 85, 0.14);
        }
    }

    /** Sees short combinations. */
    @Component(service = Engine.class)
    public static final class Three extends Level {
        public Three() {
            super(3, 1_500, 55, 0.02);
        }
    }

    /** Never moves without reading. */
    @Component(service = Engine.class)
    public static final class Four extends Level {
        public Four() {
            super(4, 10_000, 22, 0);
        }
    }

    @Override
    public final String id() {
        return "level-" + number;
    }

    @Override
    public final String name() {
        return ShallowEngine.TEXT.get("level", number);
    }

    @Override
    public final EngineSession open() {
        EngineSession search = new BuiltInEngine().open(TABLE_MEGABYTES);
        RandomGenerator random = new SplittableRandom();
        return new EngineSession() {
            @Override
            public Analysis analyze(
                    Position position, Request request, Consumer<Analysis> progress, BooleanSupplier stop) {
                Analysis analysis = new Analysis(position, judge(search, position, request, random, stop));
                progress.accept(analysis);
                return analysis;
            }

            @Override
            public void close() {
                search.close();
            }
        };
    }

    /** Asked for one line, it gives the move that it would play. Asked for more, it gives them as it ranks them. */
    final Evaluation judge(
            EngineSession search, Position position, Request request, RandomGenerator random, BooleanSupplier stop) {
        // What it remembered would let it read further than it should.
        search.forget();
        Request limited = request.withThreads(1)
                .withNodes(Math.min(nodes, request.nodes()))
                .withLines(Math.max(position.stoneCount() == 0 ? 1 : MOVES_CONSIDERED, request.lines()));
        Set<Point> near = request.lines() > MOVES_CONSIDERED ? Set.of() : nearStones(position, request);
        Evaluation found;
        if (request.lines() == 1 && random.nextDouble() < haste) {
            found = new Casual().judge(position, request, random);
        } else {
            found = search.analyze(position, near.isEmpty() ? limited : limited.withOnly(near), sofar -> {}, stop)
                    .evaluation();
        }
        List<Candidate> lines = request.lines() > 1 || found.lines().isEmpty()
                ? found.limitedTo(request.lines()).lines()
                : List.of(turnedByLot(choose(found.lines(), random), position, request, random));
        return new Evaluation(name(), found.depth(), found.nodes(), found.time(), lines);
    }

    /** A search as short as these can fancy a point far from the play, which no person would. */
    private static Set<Point> nearStones(Position position, Request request) {
        List<Point> stones = Symmetries.stonesOf(position);
        return position.freePoints().stream()
                .filter(point -> request.allows(point)
                        && stones.stream().anyMatch(stone -> Cells.distance(Cells.of(stone), Cells.of(point)) <= REACH))
                .filter(point -> Threats.isAllowed(position, position.toMove(), point))
                .collect(Collectors.toSet());
    }

    /** The search names only one of several symmetric moves, which would make every game begin alike. */
    private static Candidate turnedByLot(Candidate line, Position position, Request request, RandomGenerator random) {
        List<Symmetry> symmetries = Symmetries.of(position);
        Candidate turned = line.transformed(symmetries.get(random.nextInt(symmetries.size())), position.size());
        return request.allows(turned.move()) ? turned : line;
    }

    private Candidate choose(List<Candidate> lines, RandomGenerator random) {
        Candidate best = lines.get(0);
        Candidate chosen = best;
        double total = 1;
        for (Candidate line : lines.subList(1, best.score() instanceof Score.Proven ? 1 : lines.size())) {
            double behind = (double) (best.score().value() - line.score().value()) / looseness;
            double weight = behind > FURTHEST_BEHIND ? 0 : Math.exp(-behind);
            total += weight;
            chosen = random.nextDouble(total) < weight ? line : chosen;
        }
        return chosen;
    }
}
