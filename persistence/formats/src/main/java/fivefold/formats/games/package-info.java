/** What the formats share that hold games as single lines of moves, without variations. */
@NullMarked
package fivefold.formats.games;

import org.jspecify.annotations.NullMarked;
