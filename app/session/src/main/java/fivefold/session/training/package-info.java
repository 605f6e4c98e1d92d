/** Starting lessons, drills and puzzles for the present learner, and the Learn home that offers them. */
@NullMarked
package fivefold.session.training;

import org.jspecify.annotations.NullMarked;
