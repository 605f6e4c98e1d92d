/** Grows a tree of engine analysis below a position. */
@NullMarked
package fivefold.coach.expansion;

import org.jspecify.annotations.NullMarked;
