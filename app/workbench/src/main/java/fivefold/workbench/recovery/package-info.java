/** Keeps the open records' journals up to date, and turns journals back into records. */
@NullMarked
package fivefold.workbench.recovery;

import org.jspecify.annotations.NullMarked;
