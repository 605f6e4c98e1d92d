/** The gallery of Renju openings, and expanding a branch. */
@NullMarked
package fivefold.workbench.openings;

import org.jspecify.annotations.NullMarked;
