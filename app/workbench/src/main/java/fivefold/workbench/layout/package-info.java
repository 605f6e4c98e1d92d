/**
 * Where the views are. The layout is stored as a few settings and not as Eclipse's whole model, which would freeze the
 * menus of one release and the parts of plug-ins that are gone.
 */
@NullMarked
package fivefold.workbench.layout;

import org.jspecify.annotations.NullMarked;
