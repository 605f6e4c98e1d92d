/** Games in the window: starting them, their strip below the board, and the Play view. */
@NullMarked
package fivefold.workbench.play;

import org.jspecify.annotations.NullMarked;
