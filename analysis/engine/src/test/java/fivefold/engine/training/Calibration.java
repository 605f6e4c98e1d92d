package fivefold.engine.training;

import fivefold.engine.builtin.model.Model;
import fivefold.game.study.Score;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Holds the engine's win rates against the results of self-play. The arguments are files of samples. */
public final class Calibration {
    private static final int BANDS = 10;

    private Calibration() {}

    public static void main(String[] arguments) throws IOException {
        List<Sample> samples = new ArrayList<>();
        for (String file : arguments) {
            Sample.readGames(Path.of(file)).forEach(game -> samples.addAll(estimated(game)));
        }
        System.out.printf("| Win rate shown | Positions | Mean shown | Points scored |%n|---|--:|--:|--:|%n");
        samples.stream()
                .collect(Collectors.groupingBy(
                        sample -> Math.min(BANDS - 1, (int) (BANDS * shown(sample))),
                        TreeMap::new,
                        Collectors.toList()))
                .forEach((band, within) -> System.out.printf(
                        "| %d–%d %% | %,d | %.0f %% | %.0f %% |%n",
                        100 * band / BANDS,
                        100 * (band + 1) / BANDS,
                        within.size(),
                        100
                                * within.stream()
                                        .mapToDouble(Calibration::shown)
                                        .average()
                                        .orElseThrow(),
                        100
                                * within.stream()
                                        .mapToDouble(Sample::result)
                                        .average()
                                        .orElseThrow()));
    }

    /** The score at which odds of e to 1 predict these results best. */
    static int bestScale(List<Sample> samples) {
        List<Sample> estimated = estimated(samples);
        return IntStream.rangeClosed(10, 100)
                .mapToObj(tens -> 10 * tens)
                .min(Comparator.comparingDouble(scale -> estimated.stream()
                        .mapToDouble(sample ->
                                Math.pow(sample.result() - 1 / (1 + Math.exp(-(double) sample.score() / scale)), 2))
                        .sum()))
                .orElseThrow();
    }

    private static double shown(Sample sample) {
        return Model.of(sample.rule()).winRate(sample.score());
    }

    private static List<Sample> estimated(List<Sample> samples) {
        return samples.stream()
                .filter(sample -> !Double.isNaN(sample.result()) && Math.abs(sample.score()) < Score.WIN / 2)
                .toList();
    }
}
