/** Searches for a proof, best first, over a graph of positions that is kept on disk. */
@NullMarked
package fivefold.prover.search;

import org.jspecify.annotations.NullMarked;
