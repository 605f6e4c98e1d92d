/** The window that shows the guide. */
@NullMarked
package fivefold.workbench.help;

import org.jspecify.annotations.NullMarked;
