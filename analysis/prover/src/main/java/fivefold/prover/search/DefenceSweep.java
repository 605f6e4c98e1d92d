package fivefold.prover.search;

import fivefold.engine.solver.KnownWins;
import fivefold.engine.solver.Refuter;
import fivefold.engine.solver.Strategy;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Goes through the defences of one position, the likeliest first. Each is met with the wins that are known, of a pass
 * and of its siblings, and then with a search for threats. One that holds is left to the graph.
 */
final class DefenceSweep {
    private static final long NODES_A_REPLAY = 10_000;
    private static final long NODES_A_DEFENCE = 40_000;

    /** With a lower win rate, a long search for threats seldom pays. */
    private static final double LEAST_RATE_FOR_THREATS = 0.93;

    /** A sweep pauses after so many defences in a row that lose, or cost under this part of those before them. */
    private static final int EASY_IN_A_ROW = 3;

    private static final double EASY_PART = 0.2;

    /** A defence is written out if a player would think of it, or if its answer is hard to find. */
    private static final double LEAST_SHARE_SHOWN = 0.02;

    private static final double MOST_WORK_FOLDED = 5;

    private final Position position;
    private final RunningKey key;
    private final Guesser guesser;
    private final BooleanSupplier stop;
    private final Refuter refuter;

    /** The work of the engine. */
    private double guessing;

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
        List<Refuter.Defence> defences = untried(done);
        KnownWins known = new KnownWins(refuter);
        List<Tried> tried = new ArrayList<>();
        double cost = openCost;
        double lastCost = 0;
        int easy = 0;
        for (Refuter.Defence defence : defences) {
            if (stop.getAsBoolean() || cost >= limit || (cost > 0 && easy >= EASY_IN_A_ROW)) {
                break;
            }
            // The likeliest defence is always shown, so that the proof has a main line.
            boolean shown = defence.share() >= LEAST_SHARE_SHOWN || (done.isEmpty() && tried.isEmpty());
            Tried result = tryDefence(known, defence.move(), shown);
            tried.add(result);
            easy++;
            if (result instanceof Holding holding) {
                lastCost = holding.guess.cost();
                easy = lastCost < cost * EASY_PART ? easy : 0;
                cost += lastCost;
            }
        }
        int left = defences.size() - tried.size();
        // If threats do not beat a pass, every far-off stone needs a quiet move too.
        double rest = Costs.LEAST * (known.passLoses() ? 1 : left) + (easy < EASY_IN_A_ROW ? lastCost / 2 : 0);
        return new Swept(tried, left == 0 ? 0 : rest, guessing + refuter.nodes() / Costs.NODES_A_UNIT);
    }

    private List<Refuter.Defence> untried(Set<Move> done) {
        List<Move> moves = new ArrayList<>(refuter.allowed());
        // In freestyle a stone never does harm, so a pass is no defence.
        if (position.rule() != Rule.FREESTYLE) {
            moves.add(Move.PASS);
        }
        Set<Move> seen = new HashSet<>(done);
        return refuter.ranked(moves).stream()
                .filter(defence -> seen.add(key.canonical(defence.move())))
                .toList();
    }

    private Tried tryDefence(KnownWins known, Move defence, boolean shown) {
        long before = refuter.nodes();
        KnownWins.Found found = known.against(defence, win -> refuter.replays(defence, win, NODES_A_REPLAY));
        if (found == null) {
            Guess guess = guessAfter(defence);
            found = guess.winRate() < LEAST_RATE_FOR_THREATS ? null : known.search(defence, NODES_A_DEFENCE);
            if (found == null) {
                return new Holding(defence, guess);
            }
        }
        double work = (refuter.nodes() - before) / Costs.NODES_A_UNIT;
        if (found.isNew() && (shown || work > MOST_WORK_FOLDED)) {
            return new Beaten(defence, refuter.firstMove(defence, found.win()), work);
        }
        if (!shown) {
            return new Folded(defence);
        }
        // A replay gives no first move to show.
        Strategy own = refuter.search(defence, NODES_A_DEFENCE);
        return own == null
                ? new Holding(defence, guessAfter(defence))
                : new Beaten(defence, refuter.firstMove(defence, own), work);
    }

    private Guess guessAfter(Move defence) {
        Guess guess = guesser.best(position.play(defence), Set.of(), Costs.FIRST_EFFORT, stop);
        guessing += guess.work();
        return guess;
    }
}
