/** What the prover and the verifier found, in the user's language. */
@NullMarked
package fivefold.prover.words;

import org.jspecify.annotations.NullMarked;
