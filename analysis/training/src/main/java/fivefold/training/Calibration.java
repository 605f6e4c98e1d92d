package fivefold.training;

import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Result;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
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
            for (int index = 0; game.result() != null && index < game.labels().size(); index++) {
                SearchLabel label = game.labels().get(index);
                if (!label.isProven()) {
                    double rate = Evaluator.calibrated(label.value()).winRate();
                    int bin = Math.min(BINS - 1, (int) (rate * BINS));
                    Result win = game.plyOf(index) % 2 == 0 ? Result.BLACK : Result.WHITE;
                    counts[bin]++;
                    promised[bin] += rate;
                    scored[bin] += game.result() == win ? 1 : game.result() == Result.DRAW ? 0.5 : 0;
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
