/** The points that a text names. */
@NullMarked
package fivefold.game.mentions;

import org.jspecify.annotations.NullMarked;
