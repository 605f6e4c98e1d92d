/** The game's vocabulary in the user's language. */
@NullMarked
package fivefold.game.words;

import org.jspecify.annotations.NullMarked;
