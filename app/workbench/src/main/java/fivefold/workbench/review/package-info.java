/** Reviewing the game on the board, and retrying its faults. */
@NullMarked
package fivefold.workbench.review;

import org.jspecify.annotations.NullMarked;
