/** Starting drills and puzzles for the present learner. */
@NullMarked
package fivefold.session.training;

import org.jspecify.annotations.NullMarked;
