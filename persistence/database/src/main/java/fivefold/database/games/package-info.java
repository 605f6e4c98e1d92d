/** The game collection: importing games, listing them, and finding what was played in a position. */
@NullMarked
package fivefold.database.games;

import org.jspecify.annotations.NullMarked;
