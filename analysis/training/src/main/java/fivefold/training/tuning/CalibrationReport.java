package fivefold.training.tuning;

import fivefold.engine.builtin.network.Calibration;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sets the win rates and draw chances that the engine would show beside the results of finished games, and finds the
 * {@link Calibration} that fits them best. Proofs are left out.
 */
public final class CalibrationReport {
    private static final int BINS = 10;

    /** By how much each number of a calibration is moved. That is finer than the games can tell. */
    private static final double[] STEPS = {2, 0.125, 5, 0.125};

    private static final int ROUNDS = 20;
    private static final int MOST_STEPS = 5;

    private final List<Sample> samples = new ArrayList<>();
    private int games;

    private record Sample(int value, Position position, double drawLogOdds, double scored, double drawn) {
        double winRate(Calibration calibration) {
            return calibration.estimate(value, position).winRate();
        }

        double drawChance(Calibration calibration) {
            return calibration.drawChance(winRate(calibration), drawLogOdds);
        }
    }

    public CalibrationReport(List<PlayedGame> played) {
        played.stream().filter(game -> game.result() != null).forEach(this::add);
    }

    /** The calibration under which the results are likeliest. */
    public Calibration bestFit() {
        double[] numbers = {250, 1, 0, 0};
        for (int round = 0; round < ROUNDS; round++) {
            for (int index = 0; index < numbers.length; index++) {
                improve(numbers, index, STEPS[index]);
                improve(numbers, index, -STEPS[index]);
            }
        }
        return calibrationOf(numbers);
    }

    @Override
    public String toString() {
        return table("win rate", sample -> sample.winRate(Calibration.SHIPPED), "scored", Sample::scored)
                + table("draw chance", sample -> sample.drawChance(Calibration.SHIPPED), "drawn", Sample::drawn)
                + samples.size() + " positions in " + games + " games; best fit: " + bestFit();
    }

    private void add(PlayedGame game) {
        games++;
        Position position = game.emptyBoard().play(game.moves().subList(0, game.plyOf(0)));
        double drawn = game.result() == Result.DRAW ? 1 : 0;
        for (SearchLabel label : game.labels()) {
            if (!label.isProven()) {
                double drawLogOdds = new Evaluator(position).drawLogOdds();
                samples.add(new Sample(label.value(), position, drawLogOdds, game.scoreOf(position.toMove()), drawn));
            }
            position = position.play(game.moves().get(position.stoneCount()));
        }
    }

    private String table(
            String shownName, ToDoubleFunction<Sample> shown, String foundName, ToDoubleFunction<Sample> found) {
        List<List<Sample>> bins = IntStream.range(0, BINS)
                .mapToObj(bin -> samples.stream()
                        .filter(sample -> Math.min(BINS - 1, (int) (BINS * shown.applyAsDouble(sample))) == bin)
                        .toList())
                .toList();
        return row(shownName, "%7.1f", bins, bin -> 100 * mean(bin, shown))
                + row(foundName, "%7.1f", bins, bin -> 100 * mean(bin, found))
                + row("positions", "%7.0f", bins, List::size);
    }

    private static String row(
            String name, String format, List<List<Sample>> bins, ToDoubleFunction<List<Sample>> figure) {
        return bins.stream()
                .map(bin -> bin.isEmpty() ? "      -" : String.format(Locale.ROOT, format, figure.applyAsDouble(bin)))
                .collect(Collectors.joining("", String.format(Locale.ROOT, "%-12s", name), "\n"));
    }

    /** Moves one number by steps for as long as that fits better. The last is judged by the draws, the others by the wins. */
    private void improve(double[] numbers, int index, double step) {
        ToDoubleFunction<Calibration> loss = index < numbers.length - 1
                ? fit -> mean(samples, sample -> surprise(sample.scored(), sample.winRate(fit)))
                : fit -> mean(samples, sample -> surprise(sample.drawn(), sample.drawChance(fit)));
        double best = loss.applyAsDouble(calibrationOf(numbers));
        for (int steps = 0; steps < MOST_STEPS; steps++) {
            numbers[index] += step;
            double next = loss.applyAsDouble(calibrationOf(numbers));
            if (!(next < best)) {
                numbers[index] -= step;
                return;
            }
            best = next;
        }
    }

    private static Calibration calibrationOf(double[] numbers) {
        return new Calibration(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static double mean(List<Sample> some, ToDoubleFunction<Sample> figure) {
        return some.stream().mapToDouble(figure).average().orElse(0);
    }

    private static double surprise(double happened, double chance) {
        return -happened * Math.log(chance + 1e-9) - (1 - happened) * Math.log(1 - chance + 1e-9);
    }
}
