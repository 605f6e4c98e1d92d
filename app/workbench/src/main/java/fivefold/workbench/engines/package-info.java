/** The engines that the user can choose from, and the preferences in which they are added and tested. */
@NullMarked
package fivefold.workbench.engines;

import org.jspecify.annotations.NullMarked;
