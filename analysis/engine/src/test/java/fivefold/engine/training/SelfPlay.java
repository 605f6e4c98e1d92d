package fivefold.engine.training;

import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import fivefold.game.text.Ids;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Plays the built-in engine against itself from random, roughly even openings, and prints samples for the
 * {@link Trainer}. The arguments are a seed, the seconds to play for, the nodes a move, and the rules to take in turn.
 */
public final class SelfPlay {
    private static final int EVEN_ENOUGH = 300;
    private static final int DRAWN_AFTER = 110;
    /** A search mostly judges positions that good play would avoid, so some of those are sampled too. */
    private static final double DETOURS = 0.4;

    private final EngineSession session;
    private final Request request;
    private final Random random;

    SelfPlay(EngineSession session, long nodes, long seed) {
        this.session = session;
        this.request = Request.UNLIMITED.withNodes(nodes);
        this.random = new Random(seed);
    }

    public static void main(String[] arguments) {
        long end = System.nanoTime()
                + Duration.ofSeconds(Long.parseLong(arguments[1])).toNanos();
        try (EngineSession session = new BuiltInEngine().open()) {
            SelfPlay play = new SelfPlay(session, Long.parseLong(arguments[2]), Long.parseLong(arguments[0]));
            for (int game = 0; System.nanoTime() < end; game++) {
                Rule rule = Ids.find(Rule.class, arguments[3 + game % (arguments.length - 3)]);
                System.out.print(Sample.written(play.game(rule)));
            }
        }
    }

    List<Sample> game(Rule rule) {
        List<Point> moves = opening(rule);
        List<Sample> played = new ArrayList<>();
        List<Sample> beside = new ArrayList<>();
        Result ending = Result.DRAW;
        while (moves.size() < DRAWN_AFTER && ending == Result.DRAW) {
            Sample sample = search(rule, moves);
            if (sample == null) {
                break;
            }
            played.add(sample);
            if (Math.abs(sample.score()) > Score.WIN / 2) {
                ending = Result.wonBy(Side.BLACK.after(moves.size() + (sample.score() > 0 ? 0 : 1)));
            } else if (random.nextDouble() < DETOURS) {
                List<Point> detour = new ArrayList<>(moves);
                addNear(moves.get(moves.size() - 1 - random.nextInt(2)), 2, rule, detour);
                Stream.ofNullable(search(rule, detour)).forEach(beside::add);
            }
            moves.add(sample.best());
        }
        Result result = ending;
        return Stream.concat(played.stream().map(sample -> sample.withResult(result)), beside.stream())
                .toList();
    }

    private List<Point> opening(Rule rule) {
        while (true) {
            int spread = random.nextInt(3) == 0 ? Sample.SIZE / 2 - 1 : 2;
            List<Point> moves = new ArrayList<>();
            addNear(Point.of(Sample.SIZE / 2, Sample.SIZE / 2), spread, rule, moves);
            for (int more = 2 + random.nextInt(5); more > 0; more--) {
                addNear(moves.get(0), 3, rule, moves);
            }
            Sample judged = search(rule, moves);
            if (judged != null && Math.abs(judged.score()) < EVEN_ENOUGH) {
                return moves;
            }
        }
    }

    private void addNear(Point centre, int reach, Rule rule, List<Point> moves) {
        List<Point> near = Position.empty(rule, Sample.SIZE).play(moves).freePoints().stream()
                .filter(point ->
                        Math.max(Math.abs(point.column() - centre.column()), Math.abs(point.row() - centre.row()))
                                <= reach)
                .toList();
        if (!near.isEmpty()) {
            moves.add(near.get(random.nextInt(near.size())));
        }
    }

    /** Null if the game is over. */
    private Sample search(Rule rule, List<Point> moves) {
        Position position = Position.empty(rule, Sample.SIZE).play(moves);
        Candidate best = session.analyze(position, request, interim -> {}, () -> false)
                .evaluation()
                .best();
        return best == null
                ? null
                : new Sample(rule, List.copyOf(moves), best.score().value(), best.move(), Double.NaN);
    }
}
