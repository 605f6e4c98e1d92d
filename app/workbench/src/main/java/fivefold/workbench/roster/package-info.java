/** A coach's view of pupils' results. */
@NullMarked
package fivefold.workbench.roster;

import org.jspecify.annotations.NullMarked;
