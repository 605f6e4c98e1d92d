/** A learner's repertoires, drills, puzzles and results. */
@NullMarked
package fivefold.workbench.training;

import org.jspecify.annotations.NullMarked;
