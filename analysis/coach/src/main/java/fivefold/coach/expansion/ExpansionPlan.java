package fivefold.coach.expansion;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to expand a branch.
 *
 * @param widths how many moves to rank at the first ply, the second, and so on; further down, one
 * @param plies the length of each line
 * @param nodes for each move that is ranked
 * @param time for the whole, or null for as long as it takes
 */
public record ExpansionPlan(
        List<Integer> widths,
        int plies,
        long nodes,
        @Nullable Duration time,
        int threads) {
    public static final int MOST_PLIES = 60;
    public static final int MOST_WIDTH = 30;
    public static final long USUAL_NODES = 150_000;

    public ExpansionPlan {
        widths = List.copyOf(widths);
    }

    int widthAt(int ply) {
        return ply < widths.size() ? widths.get(ply) : 1;
    }

    /** About how many moves will be ranked. */
    public double work() {
        double lines = 1;
        double work = 0;
        for (int ply = 0; ply < plies; ply++) {
            lines *= widthAt(ply);
            work += lines;
        }
        return work;
    }
}
