/** Proves wins by continuous fours and by continuous threats, or proves that there is none. */
@NullMarked
package fivefold.engine.solver;

import org.jspecify.annotations.NullMarked;
