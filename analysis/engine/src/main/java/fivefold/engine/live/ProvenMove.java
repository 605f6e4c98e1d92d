package fivefold.engine.live;

import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Candidate;
import fivefold.game.study.Score;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A move that is known to win or to lose, with its line.
 *
 * @param quoted whether it rests on a record's word and not on this engine's. Such a proof is shown and backed up, but
 *     never archived, so that one wrong file cannot spoil the analysis of others.
 */
record ProvenMove(Candidate line, boolean quoted) {
    /** The line as a proof, or null if it is only an estimate or a claim. */
    static @Nullable ProvenMove of(@Nullable Candidate line, boolean quoted) {
        return line != null && line.score() instanceof Score.Proven ? new ProvenMove(line, quoted) : null;
    }

    /** A line that the rules alone decide: a five, or a move and the five that answers it. */
    static ProvenMove byRule(List<Point> moves) {
        int plies = moves.size();
        return new ProvenMove(new Candidate(moves, new Score.Proven(plies % 2 == 1 ? plies : -plies), plies), false);
    }

    /** The one to believe: the shorter if they agree, and the engine's own if they do not. The first wins a tie. */
    static @Nullable ProvenMove better(@Nullable ProvenMove first, @Nullable ProvenMove second) {
        if (first == null || second == null) {
            return first == null ? second : first;
        }
        return first.or(second);
    }

    ProvenMove or(ProvenMove other) {
        if (isWin() == other.isWin() && plies() != other.plies()) {
            return plies() < other.plies() ? this : other;
        }
        return quoted && !other.quoted ? other : this;
    }

    Point move() {
        return line.move();
    }

    boolean isWin() {
        return line.score().value() > 0;
    }

    /** Both sides' moves up to the five. */
    int plies() {
        return Math.abs(((Score.Proven) line.score()).plies());
    }

    /** Given that this proof decides a position, the proof of the move that leads there. */
    ProvenMove behind(Point move) {
        List<Point> joined = Stream.concat(Stream.of(move), line.pv().stream()).toList();

        return new ProvenMove(new Candidate(joined, line.score().beforeReply(), line.depth() + 1), quoted);
    }

    ProvenMove transformed(Symmetry symmetry, int size) {
        return new ProvenMove(line.transformed(symmetry, size), quoted);
    }
}
