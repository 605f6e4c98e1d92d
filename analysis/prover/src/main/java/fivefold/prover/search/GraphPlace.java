package fivefold.prover.search;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.symmetry.RunningKey;

/** A position as one line reaches it, in the graph of one attacker. */
record GraphPlace(RunningKey position, Side toMove, Side attacker) {
    /** Keeps the two sides' graphs apart. It is stored, so it may never change. */
    private static final long ATTACKING = 0x6A09_E667_F3BC_C908L;

    static GraphPlace of(Position position, Side attacker) {
        return new GraphPlace(RunningKey.of(position), position.toMove(), attacker);
    }

    long key() {
        return position.key().value() ^ (isAttacking() ? ATTACKING : 0);
    }

    boolean isAttacking() {
        return toMove == attacker;
    }

    GraphPlace after(Move move) {
        return new GraphPlace(position.after(move), toMove.opponent(), attacker);
    }

    Move moveOf(Edge edge) {
        return position.seen(edge.move);
    }

    Move canonical(Move move) {
        return position.canonical(move);
    }
}
