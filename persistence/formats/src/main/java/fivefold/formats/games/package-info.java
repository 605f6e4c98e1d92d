/** What the formats share that hold games as lists of moves. */
@NullMarked
package fivefold.formats.games;

import org.jspecify.annotations.NullMarked;
