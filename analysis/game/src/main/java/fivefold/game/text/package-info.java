/** Messages, identifiers and the comparing of text. */
@NullMarked
package fivefold.game.text;

import org.jspecify.annotations.NullMarked;
