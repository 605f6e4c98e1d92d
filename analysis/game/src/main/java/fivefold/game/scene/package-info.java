/**
 * The board as a list of figures that belong to no toolkit. Lengths are in cells, and a figure's place is a column and
 * a row, counted as a {@link fivefold.game.Point} counts them.
 */
@NullMarked
package fivefold.game.scene;

import org.jspecify.annotations.NullMarked;
