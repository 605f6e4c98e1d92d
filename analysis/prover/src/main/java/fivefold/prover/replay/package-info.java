/** Checks a win by threats from the rules alone. It uses none of the engine's patterns, and trusts no search. */
@NullMarked
package fivefold.prover.replay;

import org.jspecify.annotations.NullMarked;
