/** The named openings. */
@NullMarked
package fivefold.game.opening;

import org.jspecify.annotations.NullMarked;
