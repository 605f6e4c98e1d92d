/** Games of self-play with their labels, and the files that hold them. */
@NullMarked
package fivefold.training.games;

import org.jspecify.annotations.NullMarked;
