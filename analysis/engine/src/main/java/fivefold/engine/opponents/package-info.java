/** Engines to play against, from the beginner up to a handicapped search. */
@NullMarked
package fivefold.engine.opponents;

import org.jspecify.annotations.NullMarked;
