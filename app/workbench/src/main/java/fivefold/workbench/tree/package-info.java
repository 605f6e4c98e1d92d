/** The Tree view: the study as a graph. */
@NullMarked
package fivefold.workbench.tree;

import org.jspecify.annotations.NullMarked;
