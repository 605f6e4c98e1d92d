/** Games in the window: starting them, their strip beside the board, and the Play view. */
@NullMarked
package fivefold.workbench.play;

import org.jspecify.annotations.NullMarked;
