package fivefold.engine.solver;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.fours.FourChains;
import fivefold.game.Position;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first proof-number search for a win by continuous threats. It always works on the line that looks cheapest to
 * settle, and stays in a subtree for as long as that is so.
 */
final class ThreatSearch {
    static final int ANY_DEPTH = 1000;

    private static final long DEPTH_KEY = 0xD6E8_FEB8_6659_FD93L;
    private static final int COST_OF_ANY_MOVE = 20;

    private final Board board;
    private final FourChains chains;
    private final ForcingMoves moves;
    private final Graph graph;
    private final SolverBudget budget;
    private final int attacker;
    private final boolean exact;
    /** The move that last won at each ply. It often wins against the next defence too. */
    private final int[] killers = new int[Position.MAX_SIZE * Position.MAX_SIZE + 1];

    private int opened;

    /** If not {@code exact}, it leaves out unlikely threats: a win is still certain, but finding none proves nothing. */
    ThreatSearch(Board board, FourChains chains, Graph graph, SolverBudget budget, boolean exact) {
        this.board = board;
        this.chains = chains;
        this.moves = new ForcingMoves(board, chains);
        this.graph = graph;
        this.budget = budget;
        this.attacker = board.mover();
        this.exact = exact;
        Arrays.fill(killers, Cells.NONE);
    }

    /**
     * The root, which is settled unless memory ran out.
     *
     * @param depth how many moves the attacker may choose before its closing fours
     */
    Vertex run(int depth) {
        Vertex root = vertex(depth);
        while (!root.isSettled() && (!graph.isFull() || graph.thin(root))) {
            search(root, depth, Vertex.NEVER, Vertex.NEVER);
        }
        return root;
    }

    private void search(Vertex vertex, int depth, int succeedLimit, int failLimit) {
        boolean attacking = board.mover() == attacker;
        boolean choosing = attacking && depth != ANY_DEPTH && !board.canMake(attacker ^ 1, Threat.FIVE);
        int nextDepth = choosing ? depth - 1 : depth;
        int openedBefore = opened;
        while (!vertex.isSettled()) {
            int best = -1;
            int cheapest = Vertex.NEVER;
            int second = Vertex.NEVER;
            int hardest = 0;
            int open = 0;

            for (int index = 0; index < vertex.moves.length && cheapest > 0; index++) {
                Vertex child = vertex.children[index];
                if (child == null || child.toSucceed != 0) {
                    int cost = child == null
                            ? vertex.costs[index]
                            : child.toFail == 0 ? 0 : child.toFail + toll(vertex, index);
                    second = Math.min(second, Math.max(cheapest, cost));
                    best = cost < cheapest ? index : best;
                    cheapest = Math.min(cheapest, cost);
                    hardest = Math.max(hardest, child == null ? 1 : child.toSucceed);

                    open++;
                }
            }
            if (cheapest == 0 || open == 0) {
                conclude(vertex, attacking, open == 0 ? -1 : best);
                break;
            }

            vertex.toSucceed = cheapest;
            // Summing the children would count a position once for each move order that leads to it.
            vertex.toFail = hardest + open - 1;
            if (vertex.toSucceed >= succeedLimit || vertex.toFail >= failLimit || graph.isFull()) {
                break;
            }
            board.play(vertex.moves[best]);
            Vertex child = vertex.children[best];
            if (child == null) {
                vertex.children[best] = vertex(nextDepth);
            } else {
                // Staying a little past the second best saves going back and forth between the two.
                int slack = Math.min(succeedLimit, second + second / 4 + 1);
                search(child, nextDepth, failLimit - (open - 1), slack - toll(vertex, best));
            }
            board.undo();
        }
        vertex.work += opened - openedBefore;
    }

    /** An unlikely move stays dearer than its subtree alone would say. */
    private static int toll(Vertex vertex, int index) {
        return (vertex.costs[index] - 1) / 2;
    }

    /** Only what a proof needs is kept: the attacker's winning move, and all the defences that lose. */
    private void conclude(Vertex vertex, boolean attacking, int success) {
        vertex.settle(success >= 0);
        if (attacking && success >= 0) {
            killers[board.ply()] = vertex.moves[success];
            vertex.keepOnly(success);
        } else if (attacking || success >= 0) {
            vertex.dropMoves();
        }
    }

    private Vertex vertex(int depth) {
        budget.count();
        long key = board.key() ^ (DEPTH_KEY * depth);
        Vertex vertex = graph.find(key);
        if (vertex == null) {
            vertex = new Vertex(key);
            if (board.mover() == attacker) {
                openAttack(vertex, depth);
            } else {
                openDefence(vertex);
            }
            if (!vertex.isSettled()) {
                estimate(vertex);
            }
            graph.add(vertex);
            opened++;
        }
        return vertex;
    }

    private void openAttack(Vertex vertex, int depth) {
        vertex.chain = chains.find(FourChains.ANY_LENGTH, exact);
        if (vertex.chain != null) {
            vertex.settle(true);
        } else if (board.canMake(attacker ^ 1, Threat.FIVE)) {
            vertex.branch(moves.blocks());
        } else if (depth > 0) {
            short[] forced = moves.againstThree();
            vertex.branch(forced != null ? forced : moves.attacks(exact));
        }
    }

    private void openDefence(Vertex vertex) {
        if (board.canMake(attacker ^ 1, Threat.FIVE)) {
            vertex.settle(true);
            return;
        }
        if (board.canMake(attacker, Threat.FIVE)) {
            vertex.branch(moves.blocks());
            return;
        }
        short[] defences = moves.againstThree();
        int[] threat = defences == null ? threatAfterPass() : null;
        if ((defences == null && threat == null) || chains.find(FourChains.ANY_LENGTH, false) != null) {
            vertex.settle(true);
        } else {
            vertex.chain = threat;
            vertex.branch(defences != null ? defences : moves.against(Objects.requireNonNull(threat)));
        }
    }

    private int @Nullable [] threatAfterPass() {
        board.pass();
        int[] threat = chains.find(FourChains.ANY_LENGTH, exact);
        board.pass();
        return threat;
    }

    private void estimate(Vertex vertex) {
        if (vertex.moves.length == 0) {
            vertex.settle(false);
            return;
        }
        vertex.toSucceed = Vertex.NEVER;
        vertex.toFail = vertex.moves.length;
        for (int index = 0; index < vertex.moves.length; index++) {
            int cell = vertex.moves[index];
            vertex.costs[index] =
                    (byte) (board.mover() == attacker ? costOfAttack(cell, vertex.moves.length) : costOfDefence(cell));
            vertex.toSucceed = Math.min(vertex.toSucceed, vertex.costs[index]);
        }
    }

    private int costOfAttack(int cell, int choices) {
        int ply = board.ply();
        if (choices == 1 || cell == killers[ply] || (ply >= 2 && cell == killers[ply - 2])) {
            return 1;
        }
        int aside = ply >= 2 && !Cells.inLine(cell, board.recentMove(2)) ? 1 : 0;
        return aside
                + switch (board.threat(attacker, cell)) {
                    case WINNING_FOUR, FOUR_THREE, DOUBLE_THREE -> 1;
                    case THREE_PLUS -> 2;
                    case OPEN_THREE, LIKELY_FOUL, FOUR_PLUS -> 3;
                    case DOUBLE_LEAD -> 4;
                    case FOUR -> 5;
                    case LEAD -> 6;
                    default -> COST_OF_ANY_MOVE;
                };
    }

    private int costOfDefence(int cell) {
        return board.threat(attacker ^ 1, cell) == Threat.FOUR
                ? 3
                : board.threat(attacker, cell).isAtLeast(Threat.FOUR_THREE) ? 1 : 2;
    }
}
