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
 * @param nodes the positions searched, as the engine counts them
 * @param time how long the search ran, by the clock
 * @param lines best first, scored for the side to move; empty if there is no move to make
 */
public record Evaluation(String engine, int depth, long nodes, Duration time, List<Candidate> lines) {
    /** Copies the lines, which must be in order already. */
    public Evaluation {
        lines = List.copyOf(lines);
    }

    /** The first line, or null if there is no move to make. */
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

    /** The same engine and effort with other lines, which must come best first. */
    public Evaluation withLines(List<Candidate> others) {
        return new Evaluation(engine, depth, nodes, time, others);
    }

    /** The same findings for a board of that size that is rotated or mirrored. */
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
