/** Paints a scene's figures with SWT. */
@NullMarked
package fivefold.workbench.paint;

import org.jspecify.annotations.NullMarked;
