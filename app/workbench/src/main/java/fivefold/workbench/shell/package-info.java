/** Joins the desk to Eclipse: start and exit, the records' tabs, the scope of keys, and the status line. */
@NullMarked
package fivefold.workbench.shell;

import org.jspecify.annotations.NullMarked;
