package fivefold.training.tuning;

import fivefold.engine.builtin.search.SearchParameter;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/**
 * Tunes all settings at once by simultaneous perturbation. In each trial every setting is a step higher for one side and
 * a step lower for the other, by lot, and all move a little towards the side that won.
 */
public final class Spsa {
    private final Map<SearchParameter, Double> values = new EnumMap<>(SearchParameter.class);
    private final Random random;
    private final double rate;

    /** Two choices of settings, with the steps added and with them taken away. */
    public record Trial(
            Map<SearchParameter, Integer> steps,
            Map<SearchParameter, Integer> first,
            Map<SearchParameter, Integer> second) {}

    /** {@code rate} is the share of a step that a lead of one point moves each setting. */
    public Spsa(long seed, double rate) {
        this.random = new Random(seed);
        this.rate = rate;
        for (SearchParameter setting : SearchParameter.values()) {
            values.put(setting, (double) setting.value);
        }
    }

    public Trial nextTrial() {
        Map<SearchParameter, Integer> steps = new EnumMap<>(SearchParameter.class);
        values.keySet().forEach(setting -> steps.put(setting, random.nextBoolean() ? setting.step : -setting.step));
        return new Trial(steps, shifted(steps, 1), shifted(steps, -1));
    }

    /** The first choice of the trial won by so many points. */
    public void learn(Trial trial, double lead) {
        trial.steps().forEach((setting, step) -> values.merge(setting, rate * lead * step, Double::sum));
    }

    public Map<SearchParameter, Double> values() {
        return Map.copyOf(values);
    }

    @Override
    public String toString() {
        return values.entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, "%s=%.1f", entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(" "));
    }

    /** Rounds up or down by lot, so that a fraction counts too. */
    private Map<SearchParameter, Integer> shifted(Map<SearchParameter, Integer> steps, int sign) {
        Map<SearchParameter, Integer> choice = new EnumMap<>(SearchParameter.class);
        steps.forEach((setting, step) -> choice.put(
                setting, (int) Math.floor(values.getOrDefault(setting, 0.0) + sign * step + random.nextDouble())));
        return choice;
    }
}
