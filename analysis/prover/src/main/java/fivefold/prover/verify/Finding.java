package fivefold.prover.verify;

import fivefold.game.Move;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one position of a tree. Findings share their parts, so they compare by identity.
 *
 * <p>It has two kinds of unfinished business, its holes and the checks still to make. Each is either its own or lies
 * below it.
 */
final class Finding {
    /** If it is proven, the most plies to the attacker's five; otherwise 0. */
    final int plies;

    /** If it is proven with the attacker to move, the canonical name of the move. */
    final @Nullable Move move;

    final Leads<Fault> holes;

    /** The keys of the positions whose defences are to be tried. */
    final Leads<Long> checks;

    /** A hole at a position of the tree, or after a move from there, by its canonical name. */
    record Fault(Hole.Kind kind, long position, @Nullable Move move) {}

    Finding(int plies, @Nullable Move move, Leads<Fault> holes, Leads<Long> checks) {
        this.plies = plies;
        this.move = move;
        this.holes = holes;
        this.checks = checks;
    }

    static Finding proven(int plies, @Nullable Move move) {
        return new Finding(plies, move, Leads.none(), Leads.none());
    }

    static Finding of(Fault fault) {
        return new Finding(0, null, Leads.of(fault), Leads.none());
    }

    static Finding unchecked(long position) {
        return new Finding(0, null, Leads.none(), Leads.of(position));
    }

    boolean isProven() {
        return plies > 0;
    }

    boolean hasHoles() {
        return !holes.isEmpty();
    }

    boolean isFinished() {
        return checks.isEmpty();
    }
}
