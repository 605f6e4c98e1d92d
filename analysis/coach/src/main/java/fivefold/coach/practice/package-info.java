/** The one mechanism behind drills, lessons, puzzles, guessing and retrying: tasks at the board, with hints and verdicts. */
@NullMarked
package fivefold.coach.practice;

import org.jspecify.annotations.NullMarked;
