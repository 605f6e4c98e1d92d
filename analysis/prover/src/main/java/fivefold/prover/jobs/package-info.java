/** Shares work among the cores, while one thread keeps all the state. */
@NullMarked
package fivefold.prover.jobs;

import org.jspecify.annotations.NullMarked;
