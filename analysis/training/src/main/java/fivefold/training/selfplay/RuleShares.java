package fivefold.training.selfplay;

import fivefold.engine.EngineException;
import fivefold.game.Rule;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** How many games are played under each rule, in proportion. */
public final class RuleShares {
    public static final RuleShares USUAL =
            new RuleShares(Map.of(Rule.RENJU, 9, Rule.FREESTYLE, 7, Rule.STANDARD, 3, Rule.CARO, 1));

    /** Each as often as its share. */
    private final List<Rule> rules;

    public RuleShares(Map<Rule, Integer> shares) {
        rules = Stream.of(Rule.values())
                .flatMap(rule -> Collections.nCopies(Math.max(0, shares.getOrDefault(rule, 0)), rule).stream())
                .toList();
        if (rules.isEmpty()) {
            throw new EngineException("no rule has a share of the games");
        }
    }

    Rule draw(Random random) {
        return rules.get(random.nextInt(rules.size()));
    }
}
