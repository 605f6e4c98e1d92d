/** The menus as a list: finding any command, and the key reference. */
@NullMarked
package fivefold.workbench.menus;

import org.jspecify.annotations.NullMarked;
