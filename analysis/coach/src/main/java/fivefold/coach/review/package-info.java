/** Grades the moves of a game with an engine and the solver, and finds the reason for each fault. */
@NullMarked
package fivefold.coach.review;

import org.jspecify.annotations.NullMarked;
