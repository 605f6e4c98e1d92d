package fivefold.engine.training;

import fivefold.engine.builtin.network.Evaluator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets the win rates that searches gave, in ten bins, beside the points then scored. Proofs are left out. */
final class Calibration {
    private static final int BINS = 10;

    private final int[] counts = new int[BINS];
    private final double[] promised = new double[BINS];
    private final double[] scored = new double[BINS];

    Calibration(List<PlayedGame> games) {
        for (PlayedGame game : games) {
            for (Sample sample : game.samples()) {
                if (!sample.isDetour && !sample.isProven()) {
                    double rate = Evaluator.calibrated(sample.score).winRate();
                    int bin = Math.min(BINS - 1, (int) (rate * BINS));
                    counts[bin]++;
                    promised[bin] += rate;
                    scored[bin] += game.shareOf(sample.mover());
                }
            }
        }
    }

    @Override
    public String toString() {
        return "win rate" + percentages(promised) + "\nscored  " + percentages(scored) + "\nof "
                + IntStream.of(counts).sum() + " positions";
    }

    private String percentages(double[] sums) {
        return IntStream.range(0, BINS)
                .mapToObj(bin -> counts[bin] == 0
                        ? "     -"
                        : String.format(Locale.ROOT, "%6.1f", 100 * sums[bin] / counts[bin]))
                .collect(Collectors.joining());
    }
}
