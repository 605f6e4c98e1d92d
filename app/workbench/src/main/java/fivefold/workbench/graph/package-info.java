/** The win rate along the line being read. */
@NullMarked
package fivefold.workbench.graph;

import org.jspecify.annotations.NullMarked;
