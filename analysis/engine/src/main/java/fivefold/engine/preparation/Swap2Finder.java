package fivefold.engine.preparation;

import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.preparation.Swap2Opening.Turn;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Study;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds balanced Swap2 openings. It tries the placements of an area in a shuffled order, each once under symmetry, and
 * drops a placement at the first of ever deeper searches that finds it uneven. It works on the calling thread.
 */
public final class Swap2Finder {
    private static final int TURNS = 6;

    /** How far from a half the win rate may lie in an opening, and further down its best line. */
    private static final double EVEN = 0.06;

    private static final double STILL_EVEN = 0.12;

    /** So many uneven placements in a row are shown as half of the way to the next opening. */
    private static final double HALFWAY = 30;

    private static final List<Check> CHECKS =
            List.of(new Check(0.02, 0.2), new Check(0.2, 0.12), new Check(1, 0.08), new Check(6, EVEN));

    private final EngineSession session;
    private final Swap2Plan plan;
    private final BooleanSupplier stop;

    /** Told of each placement that was tried, with the openings so far. */
    public interface Listener {
        void tried(double share, List<Swap2Opening> ranked);
    }

    /** A search with a multiple of the plan's nodes, and how far from even it may find the position. */
    private record Check(double effort, double tolerance) {}

    private Swap2Finder(EngineSession session, Swap2Plan plan, BooleanSupplier stop) {
        this.session = session;
        this.plan = plan;
        this.stop = stop;
    }

    /** The narrowest come first. A stop gives those that are finished, and an area may hold fewer than were asked for. */
    public static List<Swap2Opening> find(Engine engine, Swap2Plan plan, Listener listener, BooleanSupplier stop) {
        try (EngineSession session = engine.open()) {
            return new Swap2Finder(session, plan, stop).find(listener);
        }
    }

    /** A chapter for each of one or more openings. */
    public static Study studyOf(List<Swap2Opening> ranked) {
        var chapters = IntStream.range(0, ranked.size())
                .mapToObj(index -> ranked.get(index).chapter(index + 1))
                .toList();
        return Study.of(chapters.get(0)).withChapters(chapters);
    }

    private List<Swap2Opening> find(Listener listener) {
        List<Point> points = plan.area().points();
        int count = points.size();
        int triples = count * count * count;
        SplittableRandom random = new SplittableRandom(plan.seed());
        long start = random.nextInt(triples);
        // Steps that share no factor with the number of triples reach each of them once.
        long step = random.ints(triples / 4, triples)
                .filter(any ->
                        BigInteger.valueOf(any).gcd(BigInteger.valueOf(count)).intValue() == 1)
                .findFirst()
                .orElseThrow();
        Set<PositionKey> tried = new HashSet<>();
        List<Swap2Opening> found = new ArrayList<>();
        int misses = 0;
        for (int done = 0; done < triples && found.size() < plan.count() && !stop.getAsBoolean(); done++) {
            int triple = (int) ((start + done * step) % triples);
            List<Point> stones = List.of(
                    points.get(triple % count), points.get(triple / count % count), points.get(triple / count / count));
            if (Set.copyOf(stones).size() == 3
                    && tried.add(plan.board().play(stones).key())) {
                Swap2Opening opening = examine(stones);
                misses++;
                if (opening != null && !stop.getAsBoolean()) {
                    found.add(opening);
                    found.sort(Swap2Opening.NARROWEST_FIRST);
                    misses = 0;
                }
                double openings = found.size() + misses / (misses + HALFWAY);
                listener.tried(Math.max(openings / plan.count(), (double) done / triples), List.copyOf(found));
            }
        }
        return found;
    }

    private @Nullable Swap2Opening examine(List<Point> stones) {
        Position position = plan.board().play(stones);
        for (Check check : CHECKS) {
            if (!isEven(search(position, check.effort, 1), check.tolerance)) {
                return null;
            }
        }
        List<Turn> turns = new ArrayList<>();
        while (turns.size() < TURNS) {
            Evaluation ranking = search(position, Swap2Opening.RANKED, Swap2Opening.RANKED);
            if (!isEven(ranking, turns.isEmpty() ? EVEN : STILL_EVEN)) {
                return null;
            }
            Turn turn = new Turn(position, withoutMirrorImages(position, ranking));
            turns.add(turn);
            position = position.play(turn.best().move());
        }
        return new Swap2Opening(stones, turns);
    }

    private Evaluation search(Position position, double effort, int lines) {
        Request request = Request.UNLIMITED
                .withNodes((long) Math.ceil(effort * plan.nodes()))
                .withLines(lines)
                .withThreads(effort < 1 ? 1 : plan.threads());
        return session.analyze(position, request, progress -> {}, stop).evaluation();
    }

    private static boolean isEven(Evaluation evaluation, double tolerance) {
        Candidate best = evaluation.best();
        return best != null && best.isScored() && Math.abs(best.score().winRate() - 0.5) <= tolerance;
    }

    private static Evaluation withoutMirrorImages(Position position, Evaluation ranking) {
        Set<PositionKey> seen = new HashSet<>();
        return ranking.withLines(ranking.lines().stream()
                .filter(line -> seen.add(position.play(line.move()).key()))
                .toList());
    }
}
