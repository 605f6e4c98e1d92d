/** Work in the background: starting it, following it, cancelling it, and sharing the cores. */
@NullMarked
package fivefold.workbench.tasks;

import org.jspecify.annotations.NullMarked;
