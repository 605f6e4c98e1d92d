/** The search for wins by continuous fours, which the engine and the solver share. */
@NullMarked
package fivefold.engine.builtin.fours;

import org.jspecify.annotations.NullMarked;
