/** The sources of exercises: a game's faults, a lesson, a repertoire, and a game to guess. */
@NullMarked
package fivefold.coach.exercises;

import org.jspecify.annotations.NullMarked;
