package fivefold.engine.solver;

import static java.util.Objects.requireNonNull;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.search.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win by threats where the network expects one. Each position has a cost, which estimates the work that its
 * proof still takes: the least of the attacker's moves, and the sum of the defences. The search follows the cheapest
 * attack and the dearest defence, for as long as they stay so. A win is certain, but finding none proves nothing.
 */
final class GuidedSearch {
    /** These two leave room on a search's board. */
    static final int MOST_FOURS = 24;

    static final int MOST_PLIES = Board.MAX_MOVES - 2 * MOST_FOURS - 8;

    // Fitted to the defences against won openings, for the most wins in the fewest nodes.
    private static final double EASY_VALUE = 1600;
    private static final double VALUE_A_FACTOR_E = 600;
    private static final float LEAST_SHARE = 0.0015f;
    private static final float COST_OF_ANY_DEFENCE = 0.12f;
    private static final float LEAD_TO_LEAVE = 1.5f;
    private static final float NODES_A_COST = 26;

    private static final float NEVER = Float.POSITIVE_INFINITY;

    private final Evaluator evaluator;
    private final Board board;
    private final FourChains chains;
    private final ForcingMoves moves;
    private final BooleanSupplier mayGoOn;
    private final int attacker;
    private final Map<Long, Step> steps = new HashMap<>();
    private final int[] cells = new int[Cells.COUNT];
    private final int[] promises = new int[Cells.COUNT];
    private boolean stopped;

    /** A position. Its cost is 0 once it is won. */
    private static final class Step {
        float cost = NEVER;
        short[] moves = {};
        /** Null until the move is first played. Until then it costs its weight times the {@link #unit}. */
        @Nullable
        Step[] children = {};

        float[] weights = {};
        float unit = 1;
        /** The fours that the attacker threatens, if the defender is to move. */
        int[] threat = {};

        @Nullable
        Strategy win;

        void branch(short[] choices, float[] theirWeights) {
            moves = choices;
            weights = theirWeights;
            children = new Step[choices.length];
        }

        boolean isOpen() {
            return cost > 0 && cost < NEVER;
        }
    }

    /** {@code mayGoOn} is asked once for each position. */
    GuidedSearch(Evaluator evaluator, FourChains chains, BooleanSupplier mayGoOn) {
        this.evaluator = evaluator;
        this.board = evaluator.board();
        this.chains = chains;
        this.moves = new ForcingMoves(board, chains);
        this.mayGoOn = mayGoOn;
        this.attacker = board.mover();
    }

    /** A win for the side to move. It gives up on one that looks dearer than so many nodes. */
    @Nullable
    Strategy run(long nodes) {
        Step root = step();
        attack(root, nodes / NODES_A_COST);
        return root.win;
    }

    private void attack(Step step, float limit) {
        while (step.isOpen()) {
            int best = -1;
            float second = NEVER;
            step.cost = NEVER;
            for (int index = 0; index < step.moves.length; index++) {
                Step child = step.children[index];
                float cost = child == null ? step.unit * step.weights[index] : child.cost * toll(step, index);
                second = Math.min(second, Math.max(step.cost, cost));
                best = cost < step.cost ? index : best;
                step.cost = Math.min(step.cost, cost);
            }
            if (step.cost == 0) {
                step.win = strategy(step.moves[best], requireNonNull(step.children[best]));
            } else if (step.cost < limit && !stopped) {
                board.play(step.moves[best]);
                Step child = step.children[best];
                if (child == null) {
                    step.children[best] = step();
                } else {
                    defend(child, Math.min(limit, second * LEAD_TO_LEAVE) / toll(step, best));
                }
                board.undo();
                stopped = !mayGoOn.getAsBoolean();
            } else {
                return;
            }
        }
    }

    /** An unlikely move stays dearer than its subtree alone would say. */
    private static float toll(Step step, int index) {
        return (1 + step.weights[index]) / 2;
    }

    /** It goes down once at least, and a little past the limit, so that rounding cannot bring the search to a stand. */
    private void defend(Step step, float limit) {
        for (boolean first = true; step.isOpen(); first = false) {
            int dearest = -1;
            float most = 0;
            step.cost = 0;
            for (int index = 0; index < step.moves.length; index++) {
                Step child = step.children[index];
                float cost = child == null ? step.unit * step.weights[index] : child.cost;
                dearest = cost > most ? index : dearest;
                most = Math.max(most, cost);
                step.cost += cost;
            }
            if (!step.isOpen() || stopped || (step.cost >= limit && !first)) {
                return;
            }
            board.play(step.moves[dearest]);
            Step child = step.children[dearest];
            if (child == null) {
                step.children[dearest] = step();
            } else {
                attack(child, Math.max(most * 1.01f, limit - (step.cost - most)));
            }
            board.undo();
        }
    }

    private static Strategy strategy(int move, Step lost) {
        Strategy[] answers = new Strategy[lost.moves.length];
        Arrays.setAll(answers, index -> requireNonNull(requireNonNull(lost.children[index]).win));
        return new Strategy(move, lost.threat, lost.moves, answers);
    }

    private Step step() {
        Step step = steps.get(board.key());
        if (step == null) {
            stopped = !mayGoOn.getAsBoolean();
            step = new Step();
            if (board.mover() == attacker) {
                openAttack(step);
            } else if (!board.canMake(attacker ^ 1, Threat.FIVE)) {
                openDefence(step);
            }
            steps.put(board.key(), step);
        }
        return step;
    }

    private void openAttack(Step step) {
        int[] chain = chains.find(MOST_FOURS, false);
        if (chain != null) {
            step.win = Strategy.ofFours(chain);
            step.cost = 0;
        } else if (board.ply() < MOST_PLIES) {
            if (board.canMake(attacker ^ 1, Threat.FIVE)) {
                listBlocks(step);
            } else {
                listAttacks(step);
            }
            for (float weight : step.weights) {
                step.cost = Math.min(step.cost, step.unit * weight);
            }
        }
    }

    private void listAttacks(Step step) {
        short[] forced = moves.againstThree();
        int count = forced == null ? board.listLively(cells) : copy(forced);
        float[] shares = shares(count, forced != null);
        short[] kept = new short[count];
        float[] weights = new float[count];
        int size = 0;
        for (int index = 0; index < count; index++) {
            int cell = cells[index];
            if (shares[index] >= LEAST_SHARE && board.threat(attacker, cell) != Threat.NONE && board.allows(cell)) {
                kept[size] = (short) cell;
                weights[size++] = (float) (1 / Math.sqrt(shares[index]));
            }
        }
        step.branch(Arrays.copyOf(kept, size), Arrays.copyOf(weights, size));
        step.unit = costAt(evaluator.value());
    }

    private void openDefence(Step step) {
        if (board.canMake(attacker, Threat.FIVE)) {
            listBlocks(step);
        } else if (!listDefences(step)) {
            return;
        }
        step.cost = 0;
        for (float weight : step.weights) {
            step.cost += step.unit * weight;
        }
    }

    /** Returns false if nothing is threatened, or if the defender wins first. */
    private boolean listDefences(Step step) {
        short[] defences = moves.againstThree();
        boolean three = defences != null;
        if (defences == null) {
            board.pass();
            int[] threat = chains.find(MOST_FOURS, false);
            board.pass();
            if (threat == null) {
                return false;
            }
            step.threat = threat;
            defences = moves.against(threat);
        }
        if (chains.find(MOST_FOURS, false) != null) {
            return false;
        }
        step.unit = costAt(-evaluator.value());
        float[] weights = shares(copy(defences), three);
        for (int index = 0; index < weights.length; index++) {
            weights[index] += COST_OF_ANY_DEFENCE / step.unit;
        }
        step.branch(defences, weights);
        return true;
    }

    private void listBlocks(Step step) {
        short[] blocks = moves.blocks();
        float[] weights = new float[blocks.length];
        Arrays.fill(weights, 1);
        step.branch(blocks, weights);
    }

    private static float costAt(int attackersValue) {
        return 1 + (float) Math.exp((EASY_VALUE - Values.clamp(attackersValue)) / VALUE_A_FACTOR_E);
    }

    private int copy(short[] choices) {
        for (int index = 0; index < choices.length; index++) {
            cells[index] = choices[index];
        }
        return choices.length;
    }

    /** How the policy divides itself among the first so many {@link #cells}. */
    private float[] shares(int count, boolean threatened) {
        evaluator.promises(cells, count, threatened, promises);
        int most = Integer.MIN_VALUE;
        for (int index = 0; index < count; index++) {
            most = Math.max(most, promises[index]);
        }
        float[] shares = new float[count];
        float total = 0;
        for (int index = 0; index < count; index++) {
            shares[index] = (float) Math.exp((double) (promises[index] - most) / Evaluator.PROMISE_LOG_ODDS);
            total += shares[index];
        }
        for (int index = 0; index < count; index++) {
            shares[index] /= total;
        }
        return shares;
    }
}
