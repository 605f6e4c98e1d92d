/** Fills the holes of a tree with proofs. */
@NullMarked
package fivefold.prover.complete;

import org.jspecify.annotations.NullMarked;
