/** The solver in the window: its questions, and their answers on the board. */
@NullMarked
package fivefold.workbench.solve;

import org.jspecify.annotations.NullMarked;
