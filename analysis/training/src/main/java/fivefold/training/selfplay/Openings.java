package fivefold.training.selfplay;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Priors;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.opening.Opening;
import fivefold.training.games.SearchLabel;
import java.util.List;
import java.util.Random;

/** Starts games where people do. Which moves are plausible, and which openings even, is the network's own opinion. */
final class Openings {
    private static final int JUDGING_NODES = 400;
    private static final int EVEN = 350;

    /** Random stones are seldom even, so only this share of the uneven ones is played. */
    private static final double UNEVEN_KEPT = 0.15;

    private final Labeller labeller;
    private final RuleShares rules;
    private final Random random;

    Openings(Labeller labeller, RuleShares rules, Random random) {
        this.rules = rules;
        this.labeller = labeller;
        this.random = random;
    }

    PlayedLine next() {
        Rule rule = rules.draw(random);
        if (random.nextDouble() < (rule == Rule.RENJU ? 0.75 : 0.1)) {
            return named(rule);
        }
        int size = rule == Rule.RENJU || random.nextDouble() < 0.7 ? Position.DEFAULT_SIZE : random.nextInt(19, 21);
        while (true) {
            PlayedLine line = scattered(PlayedLine.empty(rule, size));
            SearchLabel judged = labeller.label(line, JUDGING_NODES);
            if (judged != null && (Math.abs(judged.value()) < EVEN || random.nextDouble() < UNEVEN_KEPT)) {
                return line;
            }
        }
    }

    /** A move drawn from the policy. A temperature above 1 gives unlikely moves more of a chance. */
    PlayedLine thenPlausible(PlayedLine line, double temperature) {
        Priors priors = labeller.priors(line.position());
        Point chosen = null;
        double highest = Double.NEGATIVE_INFINITY;
        for (Point point : line.position().freePoints()) {
            // The largest of the log odds plus Gumbel noise is a draw from their softmax.
            double drawn = priors.promise(Cells.of(point)) / (temperature * Evaluator.PROMISE_LOG_ODDS)
                    - Math.log(-Math.log(random.nextDouble()));
            if (drawn > highest) {
                highest = drawn;
                chosen = point;
            }
        }
        return chosen == null ? line : line.then(chosen);
    }

    /** One of the 26, mostly with a fourth and a fifth move, whoever they favour. */
    private PlayedLine named(Rule rule) {
        PlayedLine line = PlayedLine.empty(rule, Position.DEFAULT_SIZE);
        for (Move move : Opening.values()[random.nextInt(Opening.values().length)].moves()) {
            line = line.then((Point) move);
        }
        // Tournament rules reward a fourth move that merely evens the game, so any near the centre is played.
        line = random.nextInt(4) == 0 ? thenNear(line, line.moves().get(0), 3) : thenPlausible(line, 1.6);
        if (random.nextInt(12) == 0) {
            return line;
        }
        line = thenPlausible(line, 1.8);
        for (int more = random.nextInt(3); more > 0; more--) {
            line = thenPlausible(line, 1);
        }
        return line;
    }

    /** Three stones as in Swap2, often at an edge or in a corner, and at times two more, or any number up to eight. */
    private PlayedLine scattered(PlayedLine empty) {
        int size = empty.position().size();
        int placing = random.nextInt(4);
        Point first = placing == 0
                ? Point.of(size / 2 + random.nextInt(-2, 3), size / 2 + random.nextInt(-2, 3))
                : Point.of(
                        placing == 3 ? random.nextInt(5) : random.nextInt(size),
                        random.nextInt(placing == 1 ? size : 5));
        int stones = random.nextInt(3) == 0 ? random.nextInt(1, 9) : 3 + 2 * random.nextInt(2);
        int reach = random.nextInt(2, 5);
        PlayedLine line = empty.then(first);
        while (line.length() < stones) {
            line = thenNear(line, first, random.nextInt(10) == 0 ? size : reach);
        }
        return line;
    }

    private PlayedLine thenNear(PlayedLine line, Point centre, int reach) {
        List<Point> near = line.position().freePoints().stream()
                .filter(point -> Cells.distance(Cells.of(centre), Cells.of(point)) <= reach)
                .toList();
        return line.then(near.get(random.nextInt(near.size())));
    }
}
