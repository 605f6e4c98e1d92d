/** The window's side of plug-ins: what they see of the records, and their views. */
@NullMarked
package fivefold.workbench.plugins;

import org.jspecify.annotations.NullMarked;
