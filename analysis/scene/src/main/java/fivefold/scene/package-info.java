/** Composes the board, with the built-in overlays, as a list of figures. */
@NullMarked
package fivefold.scene;

import org.jspecify.annotations.NullMarked;
