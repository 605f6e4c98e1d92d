/** The views of the prover and of a verified branch. */
@NullMarked
package fivefold.workbench.proof;

import org.jspecify.annotations.NullMarked;
