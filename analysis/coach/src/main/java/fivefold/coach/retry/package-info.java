/** Puts a player back before each of their faults, and judges their new tries. */
@NullMarked
package fivefold.coach.retry;

import org.jspecify.annotations.NullMarked;
