/** The window around the views: its title, tabs, perspectives and status line. */
@NullMarked
package fivefold.workbench.shell;

import org.jspecify.annotations.NullMarked;
