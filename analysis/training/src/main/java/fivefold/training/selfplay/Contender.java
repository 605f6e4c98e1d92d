package fivefold.training.selfplay;

import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.search.Selectivity;
import fivefold.game.Rule;
import java.util.function.Function;

/** One side of a {@link Duel}. */
public record Contender(Function<Rule, Network> networks, Selectivity selectivity, int nodes) {}
