/** Moves and positions as people type them. */
@NullMarked
package fivefold.game.notation;

import org.jspecify.annotations.NullMarked;
