package fivefold.prover.atlas;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.study.atlas.AtlasVerdict;
import java.util.List;

/** One job's worth of work on the atlas. */
sealed interface GrowthStep {
    /** Two steps with the same key must not run at once. */
    long key();

    /** How many nodes it may take. */
    long nodes();

    /** Gives every fourth move of an opening a first value. */
    record Begin(Position board, List<? extends Move> stones, long nodes) implements GrowthStep {
        @Override
        public long key() {
            return position().key().value();
        }

        Position position() {
            return board.play(stones);
        }
    }

    /** Looks for a balanced Swap2 opening, and begins it. */
    record Find(Position board, long key, long nodes, long nodesToBegin) implements GrowthStep {}

    /** Lists so many more fifth moves. */
    record ListMore(AtlasNode node, Position position, int moves, long nodes) implements GrowthStep {
        @Override
        public long key() {
            return node.key;
        }
    }

    /**
     * Searches a position of five stones or more longer than before. One long search sees far more than a tree of short
     * ones with as many nodes, which overlook the same quiet moves again and again.
     */
    record Deepen(AtlasNode node, Position position, long nodes) implements GrowthStep {
        private static final int LONGER_EACH_TIME = 4;

        static Deepen of(AtlasNode node, AtlasGraph graph, GrowthPlan plan) {
            return new Deepen(node, graph.positionOf(node), nodesFor(node, plan));
        }

        static long nodesFor(AtlasNode node, GrowthPlan plan) {
            return LONGER_EACH_TIME * Math.max(plan.nodes(), node.verdict().support() * AtlasVerdict.NODES_A_SUPPORT);
        }

        @Override
        public long key() {
            return node.key;
        }
    }

    /** Tries to prove that the side wins which leads now. */
    record Prove(AtlasNode node, Position position, Side winner, long nodes) implements GrowthStep {
        /** As a multiple of the nodes that list a move. */
        private static final int FIRST_TRY = 40;

        private static final int LONGER_EACH_TRY = 3;

        static Prove of(AtlasNode node, AtlasGraph graph, GrowthPlan plan) {
            return new Prove(node, graph.positionOf(node), node.verdict().leader(), nodesFor(node, plan));
        }

        static long nodesFor(AtlasNode node, GrowthPlan plan) {
            return (long) (FIRST_TRY * plan.nodes() * Math.pow(LONGER_EACH_TRY, node.proofTries));
        }

        @Override
        public long key() {
            return node.key;
        }
    }

    /** Tries to prove an opening all of whose fourth moves are proven lost. */
    record Join(Prove whole) implements GrowthStep {
        @Override
        public long key() {
            return whole.key();
        }

        @Override
        public long nodes() {
            return whole.nodes();
        }
    }
}
