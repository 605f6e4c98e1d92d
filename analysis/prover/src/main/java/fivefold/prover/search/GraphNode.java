package fivefold.prover.search;

import fivefold.engine.builtin.board.Cells;
import fivefold.game.Move;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position, under all its symmetries and move orders. The attacker needs one of its moves to win, and has edges for
 * those that the engine liked. The defender's moves must all lose: each has an edge, is folded, or is still to be tried.
 */
final class GraphNode {
    private static final int EDGE_BYTES = 2 * Short.BYTES + Double.BYTES + 2 * Float.BYTES;

    final long key;
    final boolean attacking;
    final List<Edge> edges = new ArrayList<>();

    /** The defences that lose in the same way as another, by the cells of their canonical names plus 1. */
    private BitSet folded = new BitSet();

    /** The cost of the moves without an edge: of the best of them for the attacker, and of all for the defender. */
    double restCost;

    /** The thousands of nodes spent here and below. */
    float work;

    /** The thousands of nodes with which the attacker's move was last chosen. */
    float effort;

    /** The attacker's win rate before any move was tried. */
    float firstRate;

    GraphNode(long key, boolean attacking, double cost, double winRate) {
        this.key = key;
        this.attacking = attacking;
        this.restCost = cost;
        this.firstRate = (float) winRate;
    }

    /** That of the attacker's move that is to be worked on, or of all the defences together. */
    double cost() {
        double cost = restCost;
        double least = restCost;
        for (Edge edge : edges) {
            if (!attacking) {
                cost += edge.cost;
            } else if (edge.costToChoose() < least) {
                least = edge.costToChoose();
                cost = Costs.toPassOn(edge.cost, edge.work);
            }
        }
        return cost;
    }

    boolean isOpen() {
        return Costs.isOpen(cost());
    }

    /** The attacker's, with each side's best move so far. */
    float winRate() {
        if (cost() == 0) {
            return 1;
        }
        return (float) edges.stream()
                .filter(edge -> edge.cost > 0)
                .mapToDouble(edge -> edge.winRate)
                .reduce(attacking ? Math::max : Math::min)
                .orElse(firstRate);
    }

    @Nullable
    Edge edgeOf(Move canonical) {
        for (Edge edge : edges) {
            if (edge.move.equals(canonical)) {
                return edge;
            }
        }
        return null;
    }

    boolean isFolded(Move canonical) {
        return folded.get(Cells.ofMove(canonical) + 1);
    }

    void setFolded(Move canonical, boolean isFolded) {
        folded.set(Cells.ofMove(canonical) + 1, isFolded);
    }

    static GraphNode of(long key, boolean attacking, byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        GraphNode node = new GraphNode(key, attacking, in.getDouble(), in.getFloat());
        node.work = in.getFloat();
        node.effort = in.getFloat();
        for (int count = in.getShort(); count > 0; count--) {
            Edge edge = new Edge(Cells.toMove(in.getShort()), in.getDouble(), in.getFloat());
            edge.work = in.getFloat();
            int answer = in.getShort();
            edge.answer = answer == Cells.NONE ? null : Cells.toPoint(answer);
            node.edges.add(edge);
        }
        node.folded = BitSet.valueOf(in);
        return node;
    }

    byte[] bytes() {
        byte[] foldedBytes = folded.toByteArray();
        ByteBuffer out = ByteBuffer.allocate(
                Double.BYTES + 3 * Float.BYTES + Short.BYTES + EDGE_BYTES * edges.size() + foldedBytes.length);
        out.putDouble(restCost).putFloat(firstRate).putFloat(work).putFloat(effort);
        out.putShort((short) edges.size());
        for (Edge edge : edges) {
            out.putShort((short) Cells.ofMove(edge.move)).putDouble(edge.cost);
            out.putFloat(edge.winRate).putFloat(edge.work);
            out.putShort((short) (edge.answer == null ? Cells.NONE : Cells.ofMove(edge.answer)));
        }
        return out.put(foldedBytes).array();
    }
}
