@NullMarked
package fivefold.prover.atlas;

import org.jspecify.annotations.NullMarked;
