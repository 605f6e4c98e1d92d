/** The work of the prover and the verifier. */
@NullMarked
package fivefold.database.proofs;

import org.jspecify.annotations.NullMarked;
