/** Diagrams and reports, for people who do not have Fivefold. */
@NullMarked
package fivefold.workbench.share;

import org.jspecify.annotations.NullMarked;
