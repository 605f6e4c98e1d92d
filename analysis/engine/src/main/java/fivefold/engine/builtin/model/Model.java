package fivefold.engine.builtin.model;

import fivefold.game.Rule;
import fivefold.game.Side;
import fivefold.game.text.Ids;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** One rule's fitted weights, read from the file of its name beside this class. Threads share it. */
public final class Model {
    private static final Map<Rule, Model> BY_RULE = new ConcurrentHashMap<>();

    private final Evaluator evaluator;
    private final Policy[] policies = new Policy[4];
    private final double winRateScale;

    private Model(Rule rule) {
        Properties file = new Properties();
        try (InputStream in = Objects.requireNonNull(Model.class.getResourceAsStream(Ids.of(rule) + ".weights"))) {
            file.load(in);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        evaluator = new Evaluator(
                rule, new int[][] {weights(file, "value", rule, Side.BLACK), weights(file, "value", rule, Side.WHITE)});
        for (Side side : Side.values()) {
            policies[2 * side.ordinal()] = new Policy(weights(file, "calm", rule, side));
            policies[2 * side.ordinal() + 1] = new Policy(weights(file, "threatened", rule, side));
        }
        winRateScale = Double.parseDouble(file.getProperty("winRateScale"));
    }

    public static Model of(Rule rule) {
        return BY_RULE.computeIfAbsent(rule, Model::new);
    }

    /** The key of a list of weights in the file. Only in Renju does it matter who is to move. */
    public static String key(String kind, Rule rule, Side toMove) {
        return rule == Rule.RENJU ? kind + "." + Ids.of(toMove) : kind;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    /** There is a policy for answering an open three, and one for all other positions. */
    public Policy policy(int mover, boolean threatened) {
        return policies[2 * mover + (threatened ? 1 : 0)];
    }

    public double winRate(int value) {
        return 1 / (1 + Math.exp(-value / winRateScale));
    }

    private static int[] weights(Properties file, String kind, Rule rule, Side toMove) {
        String[] numbers = file.getProperty(key(kind, rule, toMove)).split(" ", -1);
        int[] weights = new int[numbers.length];
        Arrays.setAll(weights, index -> Integer.parseInt(numbers[index]));
        return weights;
    }
}
