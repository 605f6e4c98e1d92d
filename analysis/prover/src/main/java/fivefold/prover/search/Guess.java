package fivefold.prover.search;

import fivefold.game.Point;
import org.jspecify.annotations.Nullable;

/**
 * An engine's choice of the attacker's move.
 *
 * @param move null if no move that it was allowed can win
 * @param work the thousands of nodes that it took
 */
record Guess(@Nullable Point move, double cost, double winRate, double work) {}
