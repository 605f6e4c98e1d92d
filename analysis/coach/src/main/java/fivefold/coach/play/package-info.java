/** Runs a game: its clocks, its computer players, hints and the teacher. */
@NullMarked
package fivefold.coach.play;

import org.jspecify.annotations.NullMarked;
