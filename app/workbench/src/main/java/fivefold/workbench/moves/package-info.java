/** The Moves view: the study as a score sheet. */
@NullMarked
package fivefold.workbench.moves;

import org.jspecify.annotations.NullMarked;
