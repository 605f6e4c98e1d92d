package fivefold.training.selfplay;

import fivefold.engine.Request;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.Budget;
import fivefold.engine.builtin.search.Priors;
import fivefold.engine.builtin.search.RootSearch;
import fivefold.engine.builtin.search.TranspositionTable;
import fivefold.engine.builtin.search.TreeSearch;
import fivefold.engine.builtin.search.Values;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.ScoredMove;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays two versions of the engine against each other, at a fraction of the cost of a match: a game ends at its first
 * proof, or once it has gone quiet. Its games are labelled, so they also serve to learn from and to calibrate on.
 */
public final class Duel {
    private static final int JUDGING_NODES = 600;

    /** The root gives each of its moves a first value, which for all points would be much of a short search. */
    private static final int ROOT_MOVES = 30;

    private final Labeller judge = new Labeller(Network::of);
    private final Openings openings;
    private final int evenWithin;
    private final List<TranspositionTable> tables = List.of(new TranspositionTable(4), new TranspositionTable(4));
    private int searched;

    /** Two games from one opening. The first contender has Black in the first. */
    public record Pair(PlayedGame first, PlayedGame second) {
        /** The first contender's points, from 0 to 2. */
        public double points() {
            return first.scoreOf(Side.BLACK) + second.scoreOf(Side.WHITE);
        }
    }

    /** Openings are those of self-play whose value is within so many points of even. */
    public Duel(long seed, int evenWithin) {
        this.openings = new Openings(judge, RuleShares.USUAL, new Random(new SplittableRandom(~seed).nextLong()));
        this.evenWithin = evenWithin;
    }

    public Pair playPair(Contender first, Contender second) {
        PlayedLine opening = nextOpening();
        return new Pair(play(opening, List.of(first, second)), play(opening, List.of(second, first)));
    }

    /** One game from a new opening. */
    public PlayedGame playAlone(Contender both) {
        return play(nextOpening(), List.of(both, both));
    }

    private PlayedLine nextOpening() {
        while (true) {
            PlayedLine opening = openings.next();
            SearchLabel judged = judge.label(opening, JUDGING_NODES);
            if (judged != null && Math.abs(judged.value()) < evenWithin) {
                return opening;
            }
        }
    }

    private PlayedGame play(PlayedLine opening, List<Contender> blackAndWhite) {
        tables.forEach(TranspositionTable::clear);
        PlayedLine line = opening;
        List<SearchLabel> labels = new ArrayList<>();
        Result result = Result.DRAW;
        while (result == Result.DRAW && !QuietDraws.isDrawn(line, labels)) {
            int mover = line.length() % 2;
            SearchLabel label = search(line.position(), blackAndWhite.get(mover), tables.get(mover));
            if (label == null) {
                break;
            }
            if (label.isProven()) {
                Side side = line.position().toMove();
                result = Result.wonBy(label.value() > 0 ? side : side.opponent());
            }
            labels.add(label);
            line = line.then(label.best());
        }
        return line.asGame(labels, result);
    }

    private @Nullable SearchLabel search(Position position, Contender contender, TranspositionTable table) {
        Evaluator evaluator = new Evaluator(position, contender.networks().apply(position.rule()));
        int estimate = Values.clamp(evaluator.value());
        Set<Point> likely = likeliest(position, new Priors(position, evaluator));
        searched = 0;
        table.age();
        Budget budget = new Budget(more -> (searched += more) >= contender.nodes());
        RootSearch root = new RootSearch(
                position,
                Request.UNLIMITED.withOnly(likely),
                new TreeSearch(evaluator, table, budget, contender.selectivity()));
        while (root.canDeepen()
                && root.best().filter(best -> Values.isWin(best.value())).isEmpty()) {
            root.deepen(1, () -> {});
        }
        return root.best()
                .map(best -> new SearchLabel(
                        estimate,
                        root.depth(),
                        searched,
                        List.of(new ScoredMove(best.variation().get(0), best.value()))))
                .orElse(null);
    }

    private static Set<Point> likeliest(Position position, Priors priors) {
        return position.freePoints().stream()
                .sorted(Comparator.comparingInt(point -> -priors.promise(Cells.of(point))))
                .limit(ROOT_MOVES)
                .collect(Collectors.toSet());
    }
}
