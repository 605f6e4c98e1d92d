/** The Comment view. */
@NullMarked
package fivefold.workbench.comment;

import org.jspecify.annotations.NullMarked;
