/** Takes a learner through a course of exercises on a board: retries, lessons, drills, puzzles and guessing. */
@NullMarked
package fivefold.workbench.practice;

import org.jspecify.annotations.NullMarked;
