/** Puzzles: finding them in games, grading them, and playing them out. */
@NullMarked
package fivefold.coach.puzzles;

import org.jspecify.annotations.NullMarked;
