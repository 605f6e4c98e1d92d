/** How the rules read a board: rows, shapes and Renju's bans. Written to be plain; engines keep faster tables. */
@NullMarked
package fivefold.game.rules;

import org.jspecify.annotations.NullMarked;
