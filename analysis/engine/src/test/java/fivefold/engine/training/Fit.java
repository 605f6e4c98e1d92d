package fivefold.engine.training;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fits weights to examples by Adam, pulling them towards a prior so that a term which is seldom seen stays near it. */
final class Fit {
    private static final int BATCH = 256;
    private static final double MOMENTUM = 0.9;
    private static final double SPREAD_MEMORY = 0.999;

    private Fit() {}

    /** {@code pull} is the prior's precision: a weight strays about 1/sqrt(pull) without evidence. */
    static float[] of(List<? extends Example> examples, float[] prior, double pull, int epochs, double rate) {
        float[] weights = prior.clone();
        float[] slopes = new float[weights.length];
        double[] drift = new double[weights.length];
        double[] spread = new double[weights.length];
        List<Example> order = new ArrayList<>(examples);
        int steps = epochs * ((order.size() + BATCH - 1) / BATCH);
        int step = 0;
        for (int epoch = 0; epoch < epochs; epoch++) {
            Collections.shuffle(order, new Random(epoch));
            for (int from = 0; from < order.size(); from += BATCH) {
                Arrays.fill(slopes, 0);
                order.subList(from, Math.min(order.size(), from + BATCH))
                        .forEach(example -> example.loss(weights, slopes));
                double pace = rate * (1 - (double) step++ / steps) * Math.sqrt(1 - Math.pow(SPREAD_MEMORY, step));
                for (int term = 0; term < weights.length; term++) {
                    double slope = slopes[term] / BATCH + pull * (weights[term] - prior[term]) / order.size();
                    drift[term] += (1 - MOMENTUM) * (slope - drift[term]);
                    spread[term] += (1 - SPREAD_MEMORY) * (slope * slope - spread[term]);
                    weights[term] -= (float) (pace * drift[term] / (Math.sqrt(spread[term]) + 1e-6));
                }
            }
        }
        return weights;
    }

    static double meanLoss(List<? extends Example> examples, float[] weights) {
        float[] unused = new float[weights.length];
        return examples.stream()
                .mapToDouble(example -> example.loss(weights, unused))
                .average()
                .orElse(Double.NaN);
    }
}
