/** A Monte Carlo tree search over the built-in engine's policy and evaluation. */
@NullMarked
package fivefold.engine.mcts;

import org.jspecify.annotations.NullMarked;
