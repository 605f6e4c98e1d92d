package fivefold.prover.search;

import fivefold.engine.solver.Refuter;
import fivefold.engine.solver.Strategy;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Goes through the defences of one position, the likeliest first. Each is met with the wins that are known, of a pass
 * and of its siblings, and then with a search for threats. One that holds is left to the graph.
 */
final class DefenceSweep {
    private static final double NODES_A_UNIT = 1000;
    private static final long NODES_A_REPLAY = 20_000;

    private final Position position;
    private final RunningKey key;
    private final Guesser guesser;
    private final BooleanSupplier stop;
    private final Refuter refuter;

    /** The smallest first. */
    private final List<Strategy> known = new ArrayList<>();

    private final List<Tried> tried = new ArrayList<>();

    /** What came of a defence. */
    sealed interface Tried {
        Move defence();
    }

    /** It loses in a way that was known. */
    record Folded(Move defence) implements Tried {}

    /** It loses to threats of its own. */
    record Beaten(Move defence, Point answer, double work) implements Tried {}

    /** Threats are not enough. */
    record Holding(Move defence, Guess guess) implements Tried {}

    /** The defences that were tried, and the cost of all others. */
    record Swept(List<Tried> tried, double restCost, double work) {}

    DefenceSweep(Position position, Guesser guesser, BooleanSupplier stop) {
        this.position = position;
        this.key = RunningKey.of(position);
        this.guesser = guesser;
        this.stop = stop;
        this.refuter = new Refuter(position, stop);
    }

    /**
     * The far-off defences wait until the hard ones are beaten, since one of those may show that the attack fails.
     *
     * @param done the canonical names of the defences that need no trying
     * @param openCost the cost of those that hold so far
     * @param limit it stops when the defences that hold cost so much
     */
    Swept run(Set<Move> done, double openCost, double limit) {
        List<Move> defences = untried(done);
        Strategy afterPass = refuter.search(Move.PASS, nodesADefence());
        if (afterPass != null) {
            known.add(afterPass);
        }
        double cost = openCost;
        double lastCost = 0;
        double guessing = 0;
        int lostInARow = 0;
        while (tried.size() < defences.size()
                && !stop.getAsBoolean()
                && cost < limit
                && (cost == 0 || lostInARow < Costs.P[13])) {
            // The likeliest defence is always shown, so that the proof has a main line.
            Tried result = tryDefence(defences.get(tried.size()), !done.isEmpty() || !tried.isEmpty());
            tried.add(result);
            lostInARow++;
            if (result instanceof Holding holding) {
                lostInARow = 0;
                lastCost = holding.guess.cost();
                cost += lastCost;
                guessing += holding.guess.work();
            }
        }
        int left = defences.size() - tried.size();
        double rest = left == 0
                ? 0
                : Costs.P[12]
                        + (afterPass == null ? left * Costs.of(1) : 0)
                        + (lostInARow < Costs.P[13] ? lastCost * Costs.P[8] : 0);
        return new Swept(tried, rest, guessing + refuter.nodes() / NODES_A_UNIT);
    }

    private static long nodesADefence() {
        return (long) (Costs.P[7] * 1000);
    }

    private List<Move> untried(Set<Move> done) {
        List<Move> moves = new ArrayList<>(refuter.allowed());
        if (position.rule() == Rule.RENJU) {
            moves.add(Move.PASS);
        }
        Set<Move> seen = new HashSet<>(done);
        return refuter.ranked(moves).stream()
                .map(Refuter.Defence::move)
                .filter(move -> seen.add(key.canonical(move)))
                .toList();
    }

    private Tried tryDefence(Move defence, boolean mayFold) {
        for (int index = 0; mayFold && index < known.size(); index++) {
            if (refuter.replays(defence, known.get(index), NODES_A_REPLAY)) {
                return new Folded(defence);
            }
        }
        long before = refuter.nodes();
        Strategy win = refuter.search(defence, nodesADefence());
        if (win == null) {
            return new Holding(defence, guesser.best(position.play(defence), Set.of(), Costs.P[6], stop));
        }
        known.add(win);
        known.sort(Comparator.comparingDouble(Strategy::size));
        return new Beaten(defence, refuter.firstMove(defence, win), (refuter.nodes() - before) / NODES_A_UNIT);
    }
}
