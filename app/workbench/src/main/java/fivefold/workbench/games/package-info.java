/** The game collection in the window: importing, the Games view and the Explorer. */
@NullMarked
package fivefold.workbench.games;

import org.jspecify.annotations.NullMarked;
