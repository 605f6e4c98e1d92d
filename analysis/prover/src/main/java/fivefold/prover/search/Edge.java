package fivefold.prover.search;

import fivefold.game.Move;
import org.jspecify.annotations.Nullable;

/** A move from a {@link GraphNode}, with the last that was seen of the node that it leads to. */
final class Edge {
    /** Its canonical name. */
    final Move move;

    double cost;

    /** The attacker's. */
    float winRate;

    float work;

    /** For a defence that loses to threats, their first move, by its canonical name after the defence. */
    @Nullable
    Move answer;

    Edge(Move move, double cost, double winRate) {
        this.move = move;
        this.cost = cost;
        this.winRate = (float) winRate;
    }

    boolean isOpen() {
        return Costs.isOpen(cost);
    }

    double costToChoose() {
        return Costs.toChoose(cost, work);
    }

    /** Returns whether anything changed. */
    boolean follow(GraphNode child) {
        double before = cost;
        cost = child.cost();
        boolean changed = cost != before || work != child.work;
        winRate = child.winRate();
        work = child.work;
        return changed;
    }
}
