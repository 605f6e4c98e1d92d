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
}
