/** The flow of a game: turns, opening rules, clocks and endings, as immutable values. */
@NullMarked
package fivefold.game.play;

import org.jspecify.annotations.NullMarked;
