/** Checks that a tree of moves wins, and finds its holes. */
@NullMarked
package fivefold.prover.verify;

import org.jspecify.annotations.NullMarked;
