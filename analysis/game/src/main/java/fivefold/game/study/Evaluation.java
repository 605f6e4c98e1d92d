package fivefold.game.study;

import fivefold.game.Symmetry;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an engine found in one position, and the effort behind it.
 *
 * @param engine the name of the engine, for people; never a command to run
 * @param depth the deepest search that was completed, in plies
 * @param lines best first, scored for the side to move; empty if there is no move to make
 */
public record Evaluation(String engine, int depth, long nodes, Duration time, List<Candidate> lines) {
    public Evaluation {
        lines = List.copyOf(lines);
    }

    public @Nullable Candidate best() {
        return lines.isEmpty() ? null : lines.get(0);
    }

    /** Whether this is at least as good a result for the same position. A proof outranks an estimate of any depth. */
    public boolean supersedes(Evaluation other) {
        return isProven() == other.isProven() ? depth >= other.depth : isProven();
    }

    /** The first {@code count} lines, or all if there are fewer. */
    public Evaluation limitedTo(int count) {
        return lines.size() <= count ? this : withLines(lines.subList(0, count));
    }

    public Evaluation withLines(List<Candidate> others) {
        return new Evaluation(engine, depth, nodes, time, others);
    }

    public Evaluation transformed(Symmetry symmetry, int size) {
        return symmetry == Symmetry.IDENTITY
                ? this
                : withLines(lines.stream()
                        .map(line -> line.transformed(symmetry, size))
                        .toList());
    }

    private boolean isProven() {
        return !lines.isEmpty() && lines.get(0).score() instanceof Score.Proven;
    }
}
